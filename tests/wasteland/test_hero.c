/* Running, jumping, shooting, boxes, lava and spikes. */
#include "wasteland/scenario.h"

TEST(the_hero_starts_with_100_life_and_40_rounds_and_fires_4_a_second)
{
    start_alone(1, 0);
    assert_int_equal(hero->hp, 100);
    assert_int_equal(state->hero.ammo, 40);
    assert_int_equal(game_hold(&run, HOLD(ACTION_FIRE), 120).of[EVENT_SHOT], 8);
    assert_int_equal(state->hero.ammo, 32);
    const struct tally rest = game_hold(&run, HOLD(ACTION_FIRE), 540);
    assert_int_equal(rest.of[EVENT_SHOT], 32);
    assert_int_equal(rest.of[EVENT_EMPTY], 4);
    assert_int_equal(state->hero.ammo, 0);
}

TEST(shots_go_the_way_that_the_hero_last_ran)
{
    for (int32_t side = -1; side <= 1; side += 2) {
        start_alone(1, 0);
        const fixed from = hero->at.x;
        game_hold(&run, command_towards(side, 0), 10);
        game_hold(&run, HOLD(ACTION_FIRE), 1);
        assert_int_equal(hero->at.x - from, side * FIXED(40));
        assert_int_equal(sign_of(state->bullets[0].velocity.x), side);
    }
}

static fixed jump_height(int32_t ticks_held)
{
    start_alone(1, 0);
    const fixed from = hero->at.y;
    fixed top = from;
    for (int32_t tick = 0; tick < 50; tick++) {
        game_hold(&run, tick < ticks_held ? HOLD(ACTION_UP) : IDLE, 1);
        top = min_of(top, hero->at.y);
    }
    return from - top;
}

TEST(a_jump_has_one_height_and_a_held_key_jumps_again)
{
    assert_int_equal(jump_height(1), jump_height(40));
    assert_in_range(jump_height(1), FIXED(3 * 48 + 10), FIXED(4 * 48 - 10));
    start_alone(1, 0);
    assert_int_equal(game_hold(&run, HOLD(ACTION_UP), 120).of[EVENT_JUMP], 3);
}

static int32_t jumps_after_ledge(int32_t ticks_later)
{
    start_alone(1, 0);
    const struct box roof = slab_box(first_slab(TILE_WALL));
    put_hero(vec_add(box_top_left(roof), VEC(20, 0)));
    do
        game_hold(&run, HOLD(ACTION_LEFT), 1);
    while (state->hero.grounded);
    game_hold(&run, IDLE, ticks_later - 1);
    return game_hold(&run, HOLD(ACTION_UP), 1).of[EVENT_JUMP];
}

TEST(a_jump_works_for_100_ms_after_a_ledge)
{
    assert_int_equal(jumps_after_ledge(6), 1);
    assert_int_equal(jumps_after_ledge(7), 0);
}

static int32_t jumps_asked_early(int32_t ticks_early)
{
    start_alone(1, 0);
    const int32_t flight = 1 + (game_hold(&run, HOLD(ACTION_UP), 1), hold_until(IDLE, EVENT_LAND));
    game_hold(&run, HOLD(ACTION_UP), 1);
    game_hold(&run, IDLE, flight - 1 - ticks_early);
    game_hold(&run, HOLD(ACTION_UP), 1);
    return game_hold(&run, IDLE, 30).of[EVENT_JUMP];
}

TEST(a_jump_is_kept_for_150_ms_before_landing)
{
    assert_int_equal(jumps_asked_early(9), 1);
    assert_int_equal(jumps_asked_early(10), 0);
}

TEST(a_girder_is_jumped_through_and_stood_on)
{
    start_alone(1, 0);
    const struct box girder = slab_box(first_slab(TILE_GIRDER));
    put_hero((struct vec){girder.centre.x, terrain_floor(state, girder.centre)});
    game_hold(&run, HOLD(ACTION_UP), 1);
    game_hold(&run, IDLE, 90);
    assert_int_equal(feet_of(hero), box_top_left(girder).y);
}

TEST(boxes_give_25_rounds_or_20_life_and_first_aid_waits_until_it_is_needed)
{
    start_alone(1, 0);
    put_hero_in(TILE_AMMO);
    assert_int_equal(game_hold(&run, IDLE, 9).of[EVENT_AMMO], 1);
    assert_int_equal(state->hero.ammo, 65);
    put_hero_in(TILE_HEALTH);
    assert_int_equal(game_hold(&run, IDLE, 9).of[EVENT_HEALTH], 0);
    hero->hp = 50;
    assert_int_equal(game_hold(&run, IDLE, 9).of[EVENT_HEALTH], 1);
    assert_int_equal(hero->hp, 70);

    start_alone(1, 0);
    hero->hp = 90;
    put_hero_in(TILE_HEALTH);
    game_hold(&run, IDLE, 1);
    assert_int_equal(hero->hp, 100);
}

static int32_t harm_from_tile(int32_t room, char tile, uint64_t seed)
{
    start_alone(room, seed);
    put_hero_in(tile);
    game_hold(&run, IDLE, 1);
    const int32_t hp = hero->hp;
    assert_true(hero->velocity.x < 0 && hero->velocity.y < 0);
    for (int32_t tick = 0; tick < 70; tick++) {
        put_hero_in(tile);
        game_hold(&run, IDLE, 1);
    }
    assert_int_equal(hero->hp, hp);
    return 100 - hp;
}

static int32_t harm_from_lava(uint64_t seed)
{
    return harm_from_tile(2, TILE_LAVA, seed);
}

static int32_t harm_from_spikes(uint64_t seed)
{
    return harm_from_tile(1, TILE_SPIKES, seed);
}

TEST(lava_and_spikes_hurt_knock_back_and_give_grace)
{
    assert_range_over_seeds(harm_from_lava, (struct range){10, 15});
    assert_range_over_seeds(harm_from_spikes, (struct range){8, 12});
}

TEST(lava_can_be_jumped_out_of)
{
    start_alone(2, 0);
    put_hero_in(TILE_LAVA);
    hero->grace = 70;
    game_hold(&run, HOLD(ACTION_UP), 2);
    game_hold(&run, HOLD(ACTION_RIGHT), 50);
    assert_true(state->hero.grounded && terrain_is_footing(state, (struct vec){hero->at.x, feet_of(hero)}));
}

TEST(spouts_and_presses_warn_and_hurt_only_while_they_are_down)
{
    for (int32_t room = 2; room <= 3; room++) {
        start_alone(room, 0);
        const struct trap *trap = &state->traps[0];
        while (wasteland_trap_is_active(state, trap))
            game_hold(&run, IDLE, 1);
        put_hero((struct vec){trap->shaft.centre.x, box_bottom_right(trap->shaft).y});
        int32_t warned = 0;
        for (; !wasteland_trap_is_active(state, trap); game_hold(&run, IDLE, 1))
            warned += wasteland_trap_is_warning(state, trap);
        assert_int_equal(warned, 40);
        assert_int_equal(hero->hp, 100);
        game_hold(&run, IDLE, 10);
        assert_in_range(hero->hp, 85, 92);
        assert_int_equal(state->hero.last_harm, room == 2 ? HARM_LAVA : HARM_SPIKES);
    }
}

TEST(death_plays_out_and_then_the_game_is_lost)
{
    start_alone(2, 0);
    hero->hp = 1;
    put_hero_in(TILE_LAVA);
    assert_int_equal(game_hold(&run, IDLE, 60).of[EVENT_DEATH], 1);
    assert_int_equal(state->game.phase, PHASE_DYING);
    game_hold(&run, IDLE, 60);
    assert_int_equal(state->game.phase, PHASE_LOST);
    assert_string_equal(run_status(&run).ending, "The lava burnt you.");
    assert_int_equal(run_status(&run).ending_picture, SPRITE_WASTELAND_LOST);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_hero_starts_with_100_life_and_40_rounds_and_fires_4_a_second),
        cmocka_unit_test(shots_go_the_way_that_the_hero_last_ran),
        cmocka_unit_test(a_jump_has_one_height_and_a_held_key_jumps_again),
        cmocka_unit_test(a_jump_works_for_100_ms_after_a_ledge),
        cmocka_unit_test(a_jump_is_kept_for_150_ms_before_landing),
        cmocka_unit_test(a_girder_is_jumped_through_and_stood_on),
        cmocka_unit_test(boxes_give_25_rounds_or_20_life_and_first_aid_waits_until_it_is_needed),
        cmocka_unit_test(lava_and_spikes_hurt_knock_back_and_give_grace),
        cmocka_unit_test(lava_can_be_jumped_out_of),
        cmocka_unit_test(spouts_and_presses_warn_and_hurt_only_while_they_are_down),
        cmocka_unit_test(death_plays_out_and_then_the_game_is_lost),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
