/* The soldiers and the boss. */
#include "wasteland/scenario.h"

static struct actor *const soldier = &((struct wasteland *)&run.state)->soldiers[0].body;
static struct actor *const boss = &((struct wasteland *)&run.state)->boss.body;

static void start_duel(uint64_t seed, int32_t distance)
{
    start_room(1, seed);
    put_hero((struct vec){soldier->at.x - FIXED(distance), feet_of(soldier)});
}

TEST(a_soldier_patrols_both_ways_and_holds_fire_until_the_player_is_in_range)
{
    start_room(1, 0);
    put_hero(VEC(30, 624));
    int32_t ticks_going[3] = {0};
    for (int32_t tick = 0; tick < SECONDS(40); tick++) {
        assert_int_equal(game_hold(&run, IDLE, 1).of[EVENT_ENEMY_SHOT], 0);
        assert_true(terrain_is_footing(state, (struct vec){soldier->at.x, feet_of(soldier)}));
        ticks_going[1 + sign_of(soldier->velocity.x)]++;
    }
    assert_true(ticks_going[0] > SECONDS(10) && ticks_going[2] > SECONDS(10));
    start_duel(0, 600);
    assert_in_range(hold_until(IDLE, EVENT_ENEMY_SHOT), 26, 60);
}

TEST(a_soldier_who_is_hit_shoots_back_from_out_of_range)
{
    start_duel(0, 500);
    game_hold(&run, HOLD(ACTION_FIRE), 1);
    put_hero(VEC(30, 624));
    state->soldiers[0] = (struct soldier){.body = *soldier, .facing = 1, .post = soldier->at.x};
    state->soldiers[0].duty = SOLDIER_PATROLS;
    assert_int_equal(game_hold(&run, IDLE, 10).of[EVENT_ALERT], 0);
    hold_until(IDLE, EVENT_HIT);
    assert_in_range(hold_until(IDLE, EVENT_ENEMY_SHOT), 26, 60);
    assert_true(state->enemy_bullets[0].velocity.x < 0);
}

TEST(from_room_2_on_soldiers_close_in_but_keep_their_distance)
{
    for (int32_t room = 1; room <= 2; room++) {
        start_room(room, 0);
        put_hero((struct vec){soldier->at.x - FIXED(500), feet_of(soldier)});
        hero->grace = SECONDS(20);
        game_hold(&run, IDLE, SECONDS(15));
        assert_int_equal(fixed_round(soldier->at.x - hero->at.x), room == 1 ? 500 : 300);
    }
}

static int32_t ticks_between_shots(uint64_t seed)
{
    start_duel(seed, 500);
    hold_until(IDLE, EVENT_ENEMY_SHOT);
    return hold_until(IDLE, EVENT_ENEMY_SHOT);
}

TEST(soldiers_fire_at_random_intervals)
{
    assert_range_over_seeds(ticks_between_shots, (struct range){46, 96});
}

static int32_t harm_to_soldier(uint64_t seed)
{
    start_duel(seed, 400);
    hold_until(HOLD(ACTION_FIRE), EVENT_HIT);
    return 100 - soldier->hp;
}

static int32_t harm_to_boss(uint64_t seed)
{
    start_boss_fight(seed);
    put_hero((struct vec){boss->at.x - FIXED(300), feet_of(boss)});
    hold_until(HOLD(ACTION_FIRE), EVENT_HIT);
    return 150 - boss->hp;
}

static int32_t harm_from_gunshot(uint64_t seed)
{
    start_duel(seed, 400);
    hold_until(IDLE, EVENT_HURT);
    return 100 - hero->hp;
}

TEST(any_gunshot_does_5_to_15)
{
    assert_range_over_seeds(harm_to_soldier, (struct range){5, 15});
    assert_range_over_seeds(harm_to_boss, (struct range){5, 15});
    assert_range_over_seeds(harm_from_gunshot, (struct range){5, 15});
}

static int32_t harm_from_touch(uint64_t seed)
{
    start_duel(seed, 30);
    game_hold(&run, IDLE, 1);
    assert_true(hero->velocity.x < 0 && hero->grace == 60);
    return 100 - hero->hp;
}

TEST(touching_an_enemy_hurts_and_knocks_back)
{
    assert_range_over_seeds(harm_from_touch, (struct range){8, 12});
    start_boss_fight(0);
    put_hero((struct vec){boss->at.x, feet_of(boss)});
    game_hold(&run, IDLE, 1);
    assert_in_range(hero->hp, 88, 92);
}

TEST(a_point_blank_shot_hits)
{
    start_duel(0, 4);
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
    start_duel(0, 400);
    assert_int_equal(life_bars(), 0);
    hold_until(HOLD(ACTION_FIRE), EVENT_HIT);
    assert_int_equal(life_bars(), 1);
    hold_until(HOLD(ACTION_FIRE), EVENT_SOLDIER_KILLED);
    assert_int_equal(state->game.score, 100);
}

static int32_t harm_from_grenade_after(uint64_t seed, struct command command)
{
    start_boss_fight(seed);
    while (game_hold(&run, IDLE, 1).of[EVENT_THROW] == 0) {
        hero->hp = 100;
        hero->grace = 2;
        pool_clear(POOL(state->enemy_bullets));
    }
    hero->grace = 80;
    hold_until(command, EVENT_BLAST);
    return 100 - hero->hp;
}

static int32_t harm_from_grenade(uint64_t seed)
{
    return harm_from_grenade_after(seed, IDLE);
}

TEST(a_grenade_does_15_to_20_unless_the_player_runs)
{
    assert_range_over_seeds(harm_from_grenade, (struct range){15, 20});
    assert_int_equal(harm_from_grenade_after(0, HOLD(ACTION_RIGHT)), 0);
}

TEST(the_boss_signals_and_then_shoots_or_throws_at_random)
{
    int32_t throws = 0;
    for (uint64_t seed = 0; seed < 100; seed++) {
        start_boss_fight(seed);
        hold_until(IDLE, EVENT_BOSS_AIMS);
        const struct tally signal = game_hold(&run, IDLE, 44);
        const struct tally attack = game_hold(&run, IDLE, 2);
        assert_int_equal(signal.of[EVENT_THROW] + signal.of[EVENT_ENEMY_SHOT], 0);
        assert_int_equal(attack.of[EVENT_THROW] + attack.of[EVENT_ENEMY_SHOT], 1);
        throws += attack.of[EVENT_THROW];
    }
    assert_in_range(throws, 35, 65);
}

TEST(the_boss_covers_after_two_hits_and_leaps_away)
{
    start_boss_fight(0);
    const fixed post = boss->at.x;
    put_hero((struct vec){post - FIXED(300), feet_of(boss)});
    const struct tally covered = game_hold(&run, HOLD(ACTION_FIRE), 100);
    assert_true(covered.of[EVENT_BLOCKED] > 0 && boss->hp == 150);
    int32_t hits = 0;
    while (state->boss.stance != BOSS_LEAPS)
        hits += game_hold(&run, HOLD(ACTION_FIRE), 1).of[EVENT_HIT];
    assert_int_equal(hits, 2);
    hold_until(IDLE, EVENT_BOSS_LANDS);
    assert_true(boss->at.x < post - FIXED(400));
    assert_int_equal(feet_of(boss), state->boss.floor);
}

TEST(the_arena_is_shut_both_ways_while_the_boss_lives)
{
    for (int32_t side = -1; side <= 1; side += 2) {
        start_boss_fight(0);
        hero->grace = SECONDS(20);
        game_hold(&run, command_towards(side, -1), SECONDS(15));
        assert_in_range(hero->at.x, state->boss.left, state->boss.right);
        assert_int_equal(state->game.phase, PHASE_PLAYING);
    }
}

TEST(the_boss_is_worth_1000_and_the_win_comes_at_the_exit_with_a_bonus)
{
    start_boss_fight(0);
    assert_int_equal(run_status(&run).boss.value, 150);
    boss->hp = 1;
    put_hero((struct vec){boss->at.x - FIXED(300), feet_of(boss)});
    hold_until(HOLD(ACTION_FIRE), EVENT_BOSS_KILLED);
    game_hold(&run, IDLE, SECONDS(5));
    assert_int_equal(state->game.score, 1000);
    assert_int_equal(state->game.phase, PHASE_PLAYING);
    assert_true(state->exit.centre.x - hero->at.x < FIXED(4 * 300));
    hero->hp = 40;
    game_hold(&run, HOLD(ACTION_RIGHT), (state->exit.centre.x - hero->at.x) / FIXED(4) - 30);
    state->game.tick = SECONDS(400);
    hold_until(HOLD(ACTION_RIGHT), EVENT_ESCAPED);
    assert_int_equal(state->game.phase, PHASE_WON);
    assert_int_equal(state->game.score, 1000 + 400 + 400);
    assert_int_equal(run_status(&run).ending_picture, SPRITE_WASTELAND_WON);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_soldier_patrols_both_ways_and_holds_fire_until_the_player_is_in_range),
        cmocka_unit_test(a_soldier_who_is_hit_shoots_back_from_out_of_range),
        cmocka_unit_test(from_room_2_on_soldiers_close_in_but_keep_their_distance),
        cmocka_unit_test(soldiers_fire_at_random_intervals),
        cmocka_unit_test(any_gunshot_does_5_to_15),
        cmocka_unit_test(touching_an_enemy_hurts_and_knocks_back),
        cmocka_unit_test(a_point_blank_shot_hits),
        cmocka_unit_test(a_soldier_shows_its_life_once_hurt_and_is_worth_100),
        cmocka_unit_test(a_grenade_does_15_to_20_unless_the_player_runs),
        cmocka_unit_test(the_boss_signals_and_then_shoots_or_throws_at_random),
        cmocka_unit_test(the_boss_covers_after_two_hits_and_leaps_away),
        cmocka_unit_test(the_arena_is_shut_both_ways_while_the_boss_lives),
        cmocka_unit_test(the_boss_is_worth_1000_and_the_win_comes_at_the_exit_with_a_bonus),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
