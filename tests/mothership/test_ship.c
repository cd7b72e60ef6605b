/* The ship, its damage, and the two defeats. */
#include "mothership/scenario.h"

#include <string.h>

static struct command pointing(int32_t x, int32_t y)
{
    return (struct command){.aiming = true, .aim = VEC(x, y)};
}

TEST(the_ship_moves_only_up_and_down_and_stays_inside)
{
    begin_quiet(DIFFICULTY_NORMAL);
    assert_int_equal(run.mode->field.x, FIXED(1280));
    assert_int_equal(run.mode->field.y, FIXED(720));
    game_hold(&run, HOLD_BOTH(ACTION_RIGHT, ACTION_UP), 200);
    assert_int_equal(box_top_left(actor_box(&state->ship)).y, 0);
    game_hold(&run, pointing(1200, 5000), 200);
    assert_int_equal(box_bottom_right(actor_box(&state->ship)).y, FIXED(720));
    assert_int_equal(state->ship.at.x, FIXED(130));
}

TEST(the_mouse_has_the_top_speed_of_the_keys_and_stops_on_the_pointer)
{
    begin_quiet(DIFFICULTY_NORMAL);
    game_hold(&run, HOLD(ACTION_UP), 10);
    assert_int_equal(state->ship.at.y, FIXED(290));
    game_hold(&run, pointing(0, 601), 10);
    assert_int_equal(state->ship.at.y, FIXED(360));
    game_hold(&run, pointing(0, 601), 60);
    assert_int_equal(state->ship.at.y, FIXED(601));
}

TEST(bullets_fly_right_six_a_second_and_are_gone_past_the_edge)
{
    begin_quiet(DIFFICULTY_NORMAL);
    assert_int_equal(game_hold(&run, HOLD(ACTION_FIRE), SECONDS(5)).of[EVENT_SHOT], 30);
    EACH_ACTOR (bullet, state->bullets)
        assert_true(bullet->velocity.x > 0 && bullet->at.y == FIXED(360));
    pass(SECONDS(1));
    assert_int_equal(pool_count(POOL(state->bullets)), 0);
}

TEST(everyone_has_100_hit_points_and_difficulty_scales_the_damage)
{
    static const int32_t brute[] = {12, 24, 36, 36}, shot[] = {6, 12, 18, 18};
    for (enum difficulty difficulty = 0; difficulty < DIFFICULTY_COUNT; difficulty++) {
        begin_quiet(difficulty);
        assert_int_equal(state->ship.hp, 100);
        assert_int_equal(harm_of_ram(KAMIKAZE_BRUTE), brute[difficulty]);
        assert_int_equal(harm_of_shot(), shot[difficulty]);
        assert_int_equal(pool_count(POOL(state->enemy_bullets)), 0);
    }
}

static void assert_lost(const char *words, enum sprite_id picture)
{
    assert_int_equal(state->game.phase, PHASE_DYING);
    const struct vec at = state->ship.at;
    game_hold(&run, HOLD(ACTION_UP), SECONDS(2));
    assert_int_equal(state->game.phase, PHASE_DYING);
    assert_int_equal(state->ship.at.y, at.y);
    pass(SECONDS(1));
    assert_int_equal(state->game.phase, PHASE_LOST);
    assert_non_null(strstr(run_status(&run).ending, words));
    assert_int_equal(run_status(&run).ending_picture, picture);
}

TEST(no_hit_points_lose_the_game_and_the_scene_says_so)
{
    begin_quiet(DIFFICULTY_NORMAL);
    state->ship.hp = 13;
    harm_of_shot();
    assert_int_equal(state->game.phase, PHASE_PLAYING);
    assert_int_equal(harm_of_shot(), 1);
    assert_lost("mothership's guns", SPRITE_MOTHERSHIP_ENDING_DESTROYED);
}

TEST(twenty_escapes_lose_the_game_whatever_the_score_and_the_scene_says_so)
{
    begin_quiet(DIFFICULTY_NORMAL);
    state->game.score = 1000;
    for (int32_t i = 0; i < 19; i++)
        let_one_escape();
    assert_int_equal(state->game.phase, PHASE_PLAYING);
    const struct gauge gauge = run_status(&run).gauges[1];
    assert_string_equal(gauge.label, "ESCAPED");
    assert_true(gauge.value == 19 && gauge.most == 20 && gauge.alarm);
    let_one_escape();
    assert_int_equal(state->game.score, 800);
    assert_lost("20 kamikazes got past", SPRITE_MOTHERSHIP_ENDING_OVERRUN);
}

TEST(the_ending_names_what_broke_the_hull)
{
    static const char *const names[KAMIKAZE_TYPES] = {"scout", "dart", "brute"};
    for (enum kamikaze_type type = 0; type < KAMIKAZE_TYPES; type++) {
        begin_quiet(DIFFICULTY_NORMAL);
        state->ship.hp = 13;
        harm_of_shot();
        harm_of_ram(type);
        assert_lost(names[type], SPRITE_MOTHERSHIP_ENDING_DESTROYED);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_ship_moves_only_up_and_down_and_stays_inside),
        cmocka_unit_test(the_mouse_has_the_top_speed_of_the_keys_and_stops_on_the_pointer),
        cmocka_unit_test(bullets_fly_right_six_a_second_and_are_gone_past_the_edge),
        cmocka_unit_test(everyone_has_100_hit_points_and_difficulty_scales_the_damage),
        cmocka_unit_test(no_hit_points_lose_the_game_and_the_scene_says_so),
        cmocka_unit_test(twenty_escapes_lose_the_game_whatever_the_score_and_the_scene_says_so),
        cmocka_unit_test(the_ending_names_what_broke_the_hull),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
