/* Steering where the terminal reports no releases. */
#include "support/check.h"
#include "support/key_play.h"

#define UP "\x1b[A"
#define DOWN "\x1b[B"
#define RIGHT "\x1b[C"
#define LEFT "\x1b[D"

/* The ticks of movement in a lone tap, before the repeat delay is known. */
enum { TAP_TICKS = 14 };

static struct key_play play;

static void begin(const struct controls *controls, int32_t players, enum key_scheme scheme)
{
    key_play_begin(&play, (struct play_setup){controls, players, false, {scheme, FIRING_AUTOMATIC, true}});
}

static struct holding holding_of(enum action action)
{
    key_play_wait(&play, PLAY_END);
    return key_play_holding(&play, 0, action);
}

/* Forgets the movement so far, to look at what follows. */
static void look_from(int32_t time)
{
    key_play_wait(&play, time);
    for (int32_t tick = 0; tick < play.ticks; tick++)
        play.commands[tick][0] = (struct command){.aiming = false};
}

static void expect_held(enum action action, int32_t from, int32_t to)
{
    key_play_wait(&play, PLAY_END);
    key_play_assert_held(&play, 0, action, from, to);
}

TEST(a_tap_moves_a_little_and_no_other_key_adds_to_it)
{
    static const char *const others[] = {"", " ", "y", "m"};
    for (size_t i = 0; i < COUNT_OF(others); i++) {
        begin(NULL, 1, SCHEME_NUDGE);
        key_play_send(&play, 0, LEFT);
        key_play_send(&play, 150, others[i]);
        assert_in_range(holding_of(ACTION_LEFT).ticks, 6, TAP_TICKS);
        assert_in_range(holding_of(ACTION_LEFT).end, 100, i == 0 ? 717 : 167);
    }
}

TEST(a_second_try_after_the_trigger_goes_further)
{
    begin(NULL, 1, SCHEME_NUDGE);
    key_play_send(&play, 0, LEFT);
    key_play_send(&play, 150, " ");
    look_from(400);
    key_play_send(&play, 400, LEFT);
    key_play_send(&play, 450, " ");
    expect_held(ACTION_LEFT, 400, 600);
}

TEST(a_tap_on_one_axis_does_not_drift_after_a_key_on_the_other)
{
    begin(&free_controls, 1, SCHEME_NUDGE);
    key_play_send(&play, 0, RIGHT);
    key_play_hold(&play, 200, 3000, 500, DOWN);
    assert_in_range(holding_of(ACTION_RIGHT).ticks, 6, TAP_TICKS);
}

TEST(repeats_give_full_speed_and_their_silence_stops)
{
    begin(NULL, 1, SCHEME_NUDGE);
    key_play_send(&play, 0, LEFT);
    look_from(500);
    key_play_hold(&play, 500, 1490, 33, LEFT);
    expect_held(ACTION_LEFT, 500, 1490 + 80);
}

TEST(slow_repeats_do_not_stutter)
{
    begin(NULL, 1, SCHEME_NUDGE);
    key_play_send(&play, 0, LEFT);
    look_from(500);
    for (int32_t at = 500; at <= 1400; at += 90)
        key_play_send(&play, at, LEFT);
    expect_held(ACTION_LEFT, 500, 1400 + 90 + 47);
}

TEST(quick_taps_join_up)
{
    begin(NULL, 1, SCHEME_NUDGE);
    key_play_send(&play, 0, LEFT);
    look_from(170);
    for (int32_t at = 170; at < 1500; at += 170)
        key_play_send(&play, at, LEFT);
    key_play_wait(&play, 1500);
    key_play_assert_held(&play, 0, ACTION_LEFT, 170, 1500);
}

TEST(fine_nudges_are_four_separate_steps_before_they_join_up)
{
    struct controls fine = horizontal_controls;
    fine.fine_nudges = true;
    begin(&fine, 1, SCHEME_NUDGE);
    for (int32_t at = 0; at < 4 * 170; at += 170) {
        look_from(at);
        key_play_send(&play, at, LEFT);
        key_play_wait(&play, at + 170);
        key_play_assert_held(&play, 0, ACTION_LEFT, at, at + 90);
    }
    look_from(680);
    for (int32_t at = 680; at < 1500; at += 170)
        key_play_send(&play, at, LEFT);
    key_play_wait(&play, 1500);
    key_play_assert_held(&play, 0, ACTION_LEFT, 680, 1500);
}

TEST(the_opposite_key_reverses_at_once_in_every_kind_of_game)
{
    const struct controls *const kinds[] = {&horizontal_controls, &free_controls, &platform_controls};
    for (size_t i = 0; i < COUNT_OF(kinds); i++) {
        begin(kinds[i], 1, SCHEME_NUDGE);
        key_play_send(&play, 0, LEFT);
        key_play_send(&play, 50, RIGHT);
        key_play_wait(&play, 150);
        key_play_assert_held(&play, 0, ACTION_RIGHT, 50, 150);
        expect_held(ACTION_LEFT, 0, 50);
    }
}

TEST(a_repeat_delay_of_a_second_is_learned)
{
    begin(NULL, 1, SCHEME_GLIDE);
    key_play_hold(&play, 0, 1200, 1000, LEFT);
    key_play_hold(&play, 2000, 3990, 1000, RIGHT);
    expect_held(ACTION_RIGHT, 2000, 3990 + 80);
}

TEST(a_held_key_carries_on_for_half_a_second_however_many_keys_follow)
{
    for (enum key_scheme scheme = SCHEME_NUDGE; scheme <= SCHEME_GLIDE; scheme++) {
        for (int32_t axes = 1; axes <= 2; axes++) {
            begin(axes == 1 ? &horizontal_controls : &free_controls, 1, scheme);
            key_play_hold(&play, 0, 990, 500, LEFT);
            look_from(1000);
            for (int32_t at = 1000; at < 4000; at += 150)
                key_play_send(&play, at, axes == 1 ? " " : UP);
            expect_held(ACTION_LEFT, 1000, 1500);
        }
    }
}

TEST(a_jump_keeps_its_direction_until_it_lands_under_every_scheme)
{
    for (enum key_scheme scheme = SCHEME_NUDGE; scheme <= SCHEME_STEP; scheme++) {
        /* Both before the first repeat and after it. */
        for (int32_t jump = 50; jump < 1200; jump += 100) {
            begin(&platform_controls, 1, scheme);
            key_play_hold(&play, 0, jump, 500, RIGHT);
            look_from(jump);
            key_play_send(&play, jump, UP);
            key_play_send(&play, jump + 300, " ");
            expect_held(ACTION_RIGHT, jump, jump + JUMP_TIME);
        }
    }
}

TEST(a_straight_jump_takes_the_first_direction_and_the_opposite_one_ends_that)
{
    begin(&platform_controls, 1, SCHEME_STEP);
    key_play_send(&play, 0, UP);
    key_play_send(&play, 100, RIGHT);
    key_play_send(&play, 2000, UP LEFT);
    look_from(2000);
    key_play_send(&play, 2300, RIGHT);
    expect_held(ACTION_LEFT, 2000, 2300);
    expect_held(ACTION_RIGHT, 2300, 2450);

    begin(&platform_controls, 1, SCHEME_NUDGE);
    key_play_send(&play, 0, UP);
    key_play_send(&play, 100, RIGHT);
    key_play_send(&play, 2000, UP);
    expect_held(ACTION_RIGHT, 100, JUMP_TIME);
}

TEST(a_shot_ends_a_run_under_every_scheme)
{
    for (enum key_scheme scheme = SCHEME_NUDGE; scheme <= SCHEME_STEP; scheme++) {
        for (int32_t shot = 50; shot < 1200; shot += 100) {
            begin(&platform_controls, 1, scheme);
            key_play_hold(&play, 0, shot, 500, RIGHT);
            key_play_send(&play, shot, " ");
            assert_in_range(holding_of(ACTION_RIGHT).end, 17, shot + 17);
        }
    }
}

TEST(two_players_directions_stay_on_until_each_one_stops)
{
    begin(&free_controls, 2, SCHEME_NUDGE);
    key_play_send(&play, 0, LEFT "d" UP " q");
    key_play_send(&play, 3000, "e");
    key_play_send(&play, 5000, "\r");
    expect_held(ACTION_LEFT, 0, 5000);
    expect_held(ACTION_UP, 0, 5000);
    key_play_assert_held(&play, 1, ACTION_RIGHT, 0, 3000);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_tap_moves_a_little_and_no_other_key_adds_to_it),
        cmocka_unit_test(a_second_try_after_the_trigger_goes_further),
        cmocka_unit_test(a_tap_on_one_axis_does_not_drift_after_a_key_on_the_other),
        cmocka_unit_test(repeats_give_full_speed_and_their_silence_stops),
        cmocka_unit_test(slow_repeats_do_not_stutter),
        cmocka_unit_test(quick_taps_join_up),
        cmocka_unit_test(fine_nudges_are_four_separate_steps_before_they_join_up),
        cmocka_unit_test(the_opposite_key_reverses_at_once_in_every_kind_of_game),
        cmocka_unit_test(a_repeat_delay_of_a_second_is_learned),
        cmocka_unit_test(a_held_key_carries_on_for_half_a_second_however_many_keys_follow),
        cmocka_unit_test(a_jump_keeps_its_direction_until_it_lands_under_every_scheme),
        cmocka_unit_test(a_straight_jump_takes_the_first_direction_and_the_opposite_one_ends_that),
        cmocka_unit_test(a_shot_ends_a_run_under_every_scheme),
        cmocka_unit_test(two_players_directions_stay_on_until_each_one_stops),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
