/* What all soldiers do, and how each kind fights. */
#include "wasteland/scenario.h"

TEST(every_soldier_patrols_both_ways_and_holds_fire_until_the_player_is_in_range)
{
    for (int32_t room = 1; room <= 3; room++) {
        int32_t ticks_going[MAX_SOLDIERS][3] = {{0}};
        start_room(room, 0);
        put_hero(VEC(30, room == 2 ? 576 : 624));
        for (int32_t tick = 0; tick < SECONDS(40); tick++) {
            assert_int_equal(game_hold(&run, IDLE, 1).of[EVENT_ALERT], 0);
            EACH_CONST_SOLDIER (soldier, state) {
                assert_true(terrain_is_footing(state, foothold_of(&soldier->body)));
                ticks_going[soldier - state->soldiers][1 + sign_of(soldier->body.velocity.x)]++;
            }
        }
        for (size_t i = 0; i < MAX_SOLDIERS; i++)
            assert_true(ticks_going[i][0] > SECONDS(4) && ticks_going[i][2] > SECONDS(4));
    }
    for (enum soldier_role role = ROLE_SNIPER; role < ROLE_COUNT; role++) {
        start_duel(1, role, 0, 600);
        assert_in_range(hold_until(IDLE, EVENT_ENEMY_SHOT), 26, SECONDS(5));
    }
}

TEST(a_soldier_who_is_hit_shoots_back_from_out_of_range)
{
    struct soldier *soldier = start_duel(1, ROLE_CHARGER, 0, 1200);
    struct events events = {.count = 0};
    assert_int_equal(game_hold(&run, IDLE, 10).of[EVENT_ALERT], 0);
    wasteland_hit_soldier(state, soldier, soldier->body.at, &events);
    assert_in_range(hold_until(IDLE, EVENT_ENEMY_SHOT), 26, 60);
    assert_true(state->enemy_bullets[0].velocity.x < 0);
}

static int32_t ticks_between_shots(uint64_t seed)
{
    start_duel(1, ROLE_SNIPER, seed, 600);
    hold_until(IDLE, EVENT_ENEMY_SHOT);
    return hold_until(IDLE, EVENT_ENEMY_SHOT);
}

TEST(soldiers_fire_at_random_intervals)
{
    start_room(1, 0);
    const struct wasteland_difficulty *normal = wasteland_difficulty(state);
    assert_true(normal->longest_pause - normal->shortest_pause >= 30);
    assert_range_over_seeds(ticks_between_shots, (struct range){normal->aim_ticks + normal->shortest_pause,
                                                                normal->aim_ticks + normal->longest_pause});
}

static int32_t harm_to_soldier(uint64_t seed)
{
    const struct soldier *soldier = start_duel(1, ROLE_CHARGER, seed, 400);
    hold_until(HOLD(ACTION_FIRE), EVENT_HIT);
    return 100 - soldier->body.hp;
}

static int32_t harm_from(enum soldier_role role, uint64_t seed, int32_t distance, enum harm harm)
{
    start_duel(1, role, seed, distance);
    hold_until(IDLE, EVENT_HURT);
    assert_int_equal(state->hero.last_harm, harm);
    return 100 - hero->hp;
}

static int32_t harm_from_rifleman(uint64_t seed)
{
    return harm_from(ROLE_RIFLEMAN, seed, 300, HARM_GUNSHOT);
}

static int32_t harm_from_sniper(uint64_t seed)
{
    return harm_from(ROLE_SNIPER, seed, 600, HARM_SNIPER);
}

TEST(any_gunshot_does_5_to_15)
{
    assert_range_over_seeds(harm_to_soldier, (struct range){5, 15});
    assert_range_over_seeds(harm_from_rifleman, (struct range){5, 15});
    assert_range_over_seeds(harm_from_sniper, (struct range){5, 15});
}

static int32_t harm_from_touch(uint64_t seed)
{
    const int32_t harm = harm_from(ROLE_CHARGER, seed, 30, HARM_TOUCH);
    assert_true(hero->velocity.x < 0 && hero->grace == 60);
    return harm;
}

TEST(touching_a_soldier_hurts_and_knocks_back)
{
    assert_range_over_seeds(harm_from_touch, (struct range){8, 12});
}

TEST(a_bullet_from_close_by_is_slower_and_leaves_time_to_jump)
{
    for (int32_t distance = 240; distance <= 320; distance += 40) {
        start_duel(1, ROLE_RIFLEMAN, 0, distance);
        hold_until(IDLE, EVENT_ENEMY_SHOT);
        game_hold(&run, IDLE, 40);
        game_hold(&run, HOLD(ACTION_UP), 1);
        game_hold(&run, IDLE, 70);
        assert_int_equal(hero->hp, 100);
    }
}

TEST(a_point_blank_shot_hits)
{
    start_duel(1, ROLE_CHARGER, 0, 4);
    hero->grace = 60;
    assert_int_equal(game_hold(&run, HOLD(ACTION_FIRE), 1).of[EVENT_HIT], 1);
}

static int32_t life_bars(void)
{
    static struct scene scene;
    int32_t count = 0;
    run_draw(&run, &scene);
    for (size_t i = 0; i < scene.count; i++)
        count += scene.items[i].layer == LAYER_LABELS && scene.items[i].ink == INK_SCARLET;
    return count;
}

TEST(a_soldier_shows_its_life_once_hurt_and_is_worth_100)
{
    start_duel(1, ROLE_CHARGER, 0, 400);
    assert_int_equal(life_bars(), 0);
    hold_until(HOLD(ACTION_FIRE), EVENT_HIT);
    assert_int_equal(life_bars(), 1);
    hold_until(HOLD(ACTION_FIRE), EVENT_SOLDIER_KILLED);
    assert_int_equal(state->game.score, 100);
}

TEST(each_room_has_one_of_each_kind_and_each_looks_its_own)
{
    static const enum sprite_id looks[ROLE_COUNT] = {SPRITE_WASTELAND_SNIPER, SPRITE_WASTELAND_SOLDIER,
                                                     SPRITE_WASTELAND_CHARGER};
    for (int32_t room = 1; room <= 3; room++) {
        for (enum soldier_role role = ROLE_SNIPER; role < ROLE_COUNT; role++) {
            start_duel(room, role, 0, 400);
            for (enum soldier_role other = ROLE_SNIPER; other < ROLE_COUNT; other++)
                assert_int_equal(game_draws(&run, looks[other]), other == role);
        }
    }
}

TEST(a_sniper_shoots_down_at_where_the_player_was_but_not_at_the_foot_of_its_height)
{
    for (int32_t room = 1; room <= 3; room++) {
        const struct soldier *sniper = start_duel(room, ROLE_SNIPER, 0, 500);
        assert_true(feet_of(hero) - feet_of(&sniper->body) >= 4 * TILE);
        hold_until(IDLE, EVENT_ENEMY_SHOT);
        assert_true(state->enemy_bullets[0].velocity.y > 0);
        assert_int_equal(game_hold(&run, HOLD(ACTION_RIGHT), 75).of[EVENT_HURT], 0);
        assert_int_equal(game_hold(&run, HOLD(ACTION_FIRE), SECONDS(8)).of[EVENT_ENEMY_SHOT], 0);
        assert_int_equal(sniper->body.hp, 100);
    }
}

TEST(a_sniper_gives_ground_to_a_player_who_climbs_and_keeps_its_height)
{
    const struct soldier *sniper = start_duel(1, ROLE_SNIPER, 0, 100);
    const struct vec perch = foothold_of(&sniper->body);
    game_hold(&run, IDLE, SECONDS(2));
    put_hero(perch);
    game_hold(&run, IDLE, SECONDS(3));
    assert_true(sniper->body.at.x - perch.x >= 6 * TILE);
    assert_int_equal(feet_of(&sniper->body), perch.y);
}

TEST(a_rifleman_is_hit_only_while_it_stands_to_shoot)
{
    const struct soldier *rifleman = start_duel(1, ROLE_RIFLEMAN, 0, 300);
    int32_t hidden_ticks = 0;
    game_hold(&run, IDLE, 20);
    while (rifleman->body.id != 0 && hidden_ticks < SECONDS(60)) {
        const struct tally tally = game_hold(&run, HOLD(ACTION_FIRE), 1);
        if (rifleman->duty == SOLDIER_HIDES) {
            hidden_ticks++;
            assert_int_equal(tally.of[EVENT_HIT] + tally.of[EVENT_ENEMY_SHOT], 0);
        }
    }
    assert_in_range(hidden_ticks, 40, SECONDS(5));
}

TEST(a_rifleman_cannot_hide_from_a_player_on_its_side)
{
    const struct soldier *rifleman = start_duel(1, ROLE_RIFLEMAN, 0, 300);
    game_hold(&run, IDLE, 20);
    assert_int_equal(rifleman->duty, SOLDIER_HIDES);
    put_hero(vec_add(foothold_of(&rifleman->body), VEC(200, 0)));
    state->hero.facing = -1;
    for (int32_t tick = 0; tick < SECONDS(5); tick++) {
        game_hold(&run, IDLE, 1);
        assert_int_not_equal(rifleman->duty, SOLDIER_HIDES);
    }
    hold_until(HOLD(ACTION_FIRE), EVENT_OUTFLANKED);
}

TEST(a_charge_is_signalled_and_hurts_unless_it_is_jumped)
{
    assert_in_range(harm_from(ROLE_CHARGER, 0, 400, HARM_CHARGE), 8, 12);
    const struct soldier *charger = start_duel(1, ROLE_CHARGER, 0, 400);
    hold_until(IDLE, EVENT_CHARGE);
    const fixed from = charger->body.at.x;
    game_hold(&run, IDLE, 25);
    assert_true(charger->body.at.x == from && game_draws(&run, SPRITE_WASTELAND_RUSH_WARNING));
    for (int32_t tick = 0; tick < SECONDS(2) && charger->body.at.x - hero->at.x > FIXED(180); tick++)
        game_hold(&run, IDLE, 1);
    game_hold(&run, HOLD(ACTION_UP), 1);
    hold_until(IDLE, EVENT_CHARGE_DODGED);
    assert_true(hero->hp == 100 && charger->body.at.x < hero->at.x);
}

TEST(no_soldier_is_lured_off_its_ground)
{
    struct random random = {3};
    struct command commands[MAX_PLAYERS] = {IDLE, IDLE};
    for (int32_t game = 0; game < 45; game++) {
        const struct soldier *soldier =
            start_duel(game % 3 + 1, (enum soldier_role)(game / 3 % 3), (uint64_t)game, 200);
        for (int32_t tick = 0; tick < SECONDS(20) && soldier->body.id != 0; tick++) {
            commands_at_random(&random, commands);
            game_hold(&run, commands[0], 1);
            assert_true(terrain_is_footing(state, foothold_of(&soldier->body)));
            assert_false(terrain_blocks(state, actor_box(&soldier->body)));
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_soldier_patrols_both_ways_and_holds_fire_until_the_player_is_in_range),
        cmocka_unit_test(a_soldier_who_is_hit_shoots_back_from_out_of_range),
        cmocka_unit_test(soldiers_fire_at_random_intervals),
        cmocka_unit_test(any_gunshot_does_5_to_15),
        cmocka_unit_test(touching_a_soldier_hurts_and_knocks_back),
        cmocka_unit_test(a_bullet_from_close_by_is_slower_and_leaves_time_to_jump),
        cmocka_unit_test(a_point_blank_shot_hits),
        cmocka_unit_test(a_soldier_shows_its_life_once_hurt_and_is_worth_100),
        cmocka_unit_test(each_room_has_one_of_each_kind_and_each_looks_its_own),
        cmocka_unit_test(a_sniper_shoots_down_at_where_the_player_was_but_not_at_the_foot_of_its_height),
        cmocka_unit_test(a_sniper_gives_ground_to_a_player_who_climbs_and_keeps_its_height),
        cmocka_unit_test(a_rifleman_is_hit_only_while_it_stands_to_shoot),
        cmocka_unit_test(a_rifleman_cannot_hide_from_a_player_on_its_side),
        cmocka_unit_test(a_charge_is_signalled_and_hurts_unless_it_is_jumped),
        cmocka_unit_test(no_soldier_is_lured_off_its_ground),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
