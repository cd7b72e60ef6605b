/* The ship, its lives, and the gifts that it catches. */
#include "invaders/scenario.h"

#include <string.h>

TEST(the_ship_moves_only_along_the_bottom)
{
    begin_quietly(1);
    game_hold(&run, HOLD_BOTH(ACTION_LEFT, ACTION_UP), 10);
    assert_near(state->ship.at.x, 560, 0);
    game_hold(&run, HOLD(ACTION_LEFT), 100);
    assert_near(state->ship.at.x, 32, 0);
    game_hold(&run, HOLD_BOTH(ACTION_RIGHT, ACTION_DOWN), 200);
    assert_near(state->ship.at.x, 1248, 0);
    game_hold(&run, (struct command){.aiming = true, .aim = UNITS(0, 0)}, 10);
    assert_near(state->ship.at.x, 1168, 0);
    assert_near(state->ship.at.y, 652, 0);
}

TEST(up_and_fire_both_shoot_about_twice_a_second)
{
    const struct command commands[] = {HOLD(ACTION_UP), HOLD(ACTION_FIRE), HOLD_BOTH(ACTION_UP, ACTION_FIRE)};
    for (size_t i = 0; i < COUNT_OF(commands); i++) {
        begin_quietly(1);
        assert_int_equal(wait_ticks(5).of[EVENT_SHOT], 0);
        assert_int_equal(game_hold(&run, commands[i], 120).of[EVENT_SHOT], 4);
    }
}

TEST(a_hit_by_any_weapon_costs_one_life_and_clears_enemy_fire)
{
    for (enum kind kind = KIND_MISSILE; kind <= KIND_HOMING; kind++) {
        begin_quietly(1);
        assert_int_equal(state->lives, 3);
        invaders_launch(state, KIND_MISSILE, &state->aliens[0], VEC(0, 1));
        pool_spawn(POOL(state->weapons), &state->game,
                   invaders_actor(state, KIND_BOMB, VEC(100, 400), VEC(0, 0)));
        strike_ship(kind);
        assert_int_equal(state->lives, 2);
        assert_int_equal(state->game.phase, PHASE_DYING);
        assert_int_equal(pool_count(POOL(state->weapons)), 0);
    }
}

TEST(two_weapons_at_once_are_one_hit)
{
    begin_quietly(1);
    pool_spawn(POOL(state->weapons), &state->game,
               invaders_actor(state, KIND_BOMB, state->ship.at, VEC(0, 0)));
    strike_ship(KIND_MISSILE);
    wait_ticks(300);
    assert_int_equal(state->lives, 2);
}

TEST(play_freezes_for_the_explosion_and_two_seconds_of_grace_follow)
{
    begin_quietly(1);
    strike_ship(KIND_BOMB);
    const fixed marcher_x = state->aliens[0].at.x;
    game_hold(&run, HOLD(ACTION_LEFT), 60);
    assert_int_equal(state->game.phase, PHASE_PLAYING);
    assert_int_equal(state->aliens[0].at.x, marcher_x);
    assert_near(state->ship.at.x, 640, 0);
    strike_ship(KIND_BOMB);
    wait_ticks(118);
    assert_int_equal(state->lives, 2);
    wait_ticks(1);
    assert_int_equal(state->lives, 1);
}

TEST(dying_in_each_level_ends_the_game_and_a_restart_keeps_nothing)
{
    static struct run fresh;
    begin(1, 7);
    fresh = run;
    for (int32_t level = 1; level <= 3; level++) {
        begin_quietly(level);
        for (int32_t life = 0; life < 3; life++) {
            assert_int_equal(state->game.phase, PHASE_PLAYING);
            strike_ship(KIND_BOMB);
            wait_ticks(180);
        }
        assert_int_equal(state->game.phase, PHASE_LOST);
        assert_int_equal(state->game.level, level);
        assert_int_equal(state->lives, 0);
        assert_int_equal(run_status(&run).ending_picture, SPRITE_INVADERS_DEFEAT);
        begin(1, 7);
        assert_same_game(&run, &fresh);
    }
}

TEST(nothing_hits_in_the_first_five_seconds_of_a_game)
{
    for (uint64_t seed = 0; seed < 200; seed++) {
        begin_with(1, seed, DIFFICULTY_HARD);
        assert_int_equal(wait_ticks(300).of[EVENT_SHIP_LOST], 0);
    }
}

TEST(a_life_adds_a_life_and_a_star_five_points)
{
    begin_quietly(1);
    pool_spawn(POOL(state->gifts), &state->game, invaders_actor(state, KIND_LIFE, state->ship.at, VEC(0, 2)));
    wait_ticks(10);
    assert_int_equal(state->lives, 4);
    assert_int_equal(state->game.score, 0);
    pool_spawn(POOL(state->gifts), &state->game,
               invaders_actor(state, KIND_BONUS, state->ship.at, VEC(0, 2)));
    wait_ticks(10);
    assert_int_equal(state->lives, 4);
    assert_int_equal(state->game.score, 5);
}

TEST(ten_minutes_of_stalling_bring_one_life_and_two_stars)
{
    for (int32_t level = 1; level <= 3; level++) {
        int32_t fallen[KIND_COUNT] = {0};
        begin(level, 3);
        for (int32_t tick = 0; tick < SECONDS(600); tick++) {
            state->lives = 3;
            wait_ticks(1);
            EACH_ACTOR (gift, state->gifts) {
                fallen[gift->kind]++;
                actor_remove(gift);
            }
        }
        assert_int_equal(fallen[KIND_LIFE], 1);
        assert_int_equal(fallen[KIND_BONUS], 2);
    }
}

TEST(the_ending_names_the_weapon_that_took_the_last_life)
{
    static const char *const words[KIND_COUNT] = {
        [KIND_MISSILE] = "marcher's missile", [KIND_BOMB] = "diver's bomb",     [KIND_MARTIAN] = "martians",
        [KIND_DYNAMITE] = "dynamite",         [KIND_GIANT_BOMB] = "giant bomb", [KIND_HOMING] = "homing"};
    for (enum kind kind = KIND_MISSILE; kind <= KIND_HOMING; kind++) {
        begin_quietly(1);
        state->lives = 1;
        strike_ship(kind);
        wait_ticks(60);
        assert_non_null(strstr(run_status(&run).ending, words[kind]));
    }
}

TEST(on_hard_only_the_last_level_has_an_extra_life)
{
    for (int32_t level = 1; level <= 3; level++) {
        bool fell = false;
        begin_with(level, 1, DIFFICULTY_HARD);
        state->ship.grace = AN_AGE;
        for (int32_t second = 0; second < 25; second++) {
            wait_ticks(60);
            fell |= game_draws(&run, SPRITE_INVADERS_LIFE);
        }
        assert_int_equal(fell, level == 3);
    }
}

TEST(an_extra_life_falls_within_reach_of_the_ship)
{
    for (int32_t x = 32; x <= 1248; x += 76) {
        begin(1, (uint64_t)x);
        state->ship.at.x = FIXED(x);
        state->gifts_dropped = state->gift_timer = 1;
        wait_ticks(1);
        assert_int_equal(state->gifts[0].kind, KIND_LIFE);
        assert_near(state->gifts[0].at.x, x, 200);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_ship_moves_only_along_the_bottom),
        cmocka_unit_test(up_and_fire_both_shoot_about_twice_a_second),
        cmocka_unit_test(a_hit_by_any_weapon_costs_one_life_and_clears_enemy_fire),
        cmocka_unit_test(two_weapons_at_once_are_one_hit),
        cmocka_unit_test(play_freezes_for_the_explosion_and_two_seconds_of_grace_follow),
        cmocka_unit_test(dying_in_each_level_ends_the_game_and_a_restart_keeps_nothing),
        cmocka_unit_test(nothing_hits_in_the_first_five_seconds_of_a_game),
        cmocka_unit_test(a_life_adds_a_life_and_a_star_five_points),
        cmocka_unit_test(ten_minutes_of_stalling_bring_one_life_and_two_stars),
        cmocka_unit_test(the_ending_names_the_weapon_that_took_the_last_life),
        cmocka_unit_test(on_hard_only_the_last_level_has_an_extra_life),
        cmocka_unit_test(an_extra_life_falls_within_reach_of_the_ship),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
