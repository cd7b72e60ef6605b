#include "modes/registry.h"
#include "support/check.h"
#include "support/key_play.h"
#include "support/key_trace.h"

#include <string.h>

static struct key_play play;

static void replay(const char *name, const struct controls *controls, int32_t players, enum key_scheme scheme)
{
    const bool releases = strstr(name, "kitty") != NULL || strstr(name, "alacritty-0.16") != NULL;
    key_play_begin(&play, (struct play_setup){controls, players, releases, {scheme, FIRING_OFF, true}});
    key_play_trace(&play, name);
}

/* Held without a break from the key's first byte until some time in a range. */
static void expect_run(const char *name, enum action action, int32_t earliest_end, int32_t latest_end)
{
    const struct holding held = key_play_holding(&play, 0, action);
    if (held.first > 34 || held.longest_gap > 0 || held.end < earliest_end || held.end > latest_end)
        fail_msg("%s: held from %d to %d with a gap of %d", name, held.first, held.end, held.longest_gap);
}

static void check_hold_and_fire(const char *name)
{
    replay(name, NULL, 1, SCHEME_GLIDE);
    if (play.controller.has_releases)
        expect_run(name, ACTION_LEFT, 2000, 2034);
    else
        expect_run(name, ACTION_LEFT, 1500, 1550);
    assert_in_range(key_play_holding(&play, 0, ACTION_FIRE).first, 1000, 1050);
    replay(name, NULL, 1, SCHEME_NUDGE);
    /* A creep rests for five ticks. */
    assert_in_range(key_play_holding(&play, 0, ACTION_LEFT).longest_gap, 0, 84);
    assert_in_range(key_play_holding(&play, 0, ACTION_LEFT).end, 1500, 2034);
}

TEST(holding_left_and_tapping_fire_neither_stalls_nor_runs_away)
{
    assert_int_equal(key_trace_each("*-hold-left-tap-space", check_hold_and_fire), 15);
    replay("kitty-hold-left-tap-ctrl", NULL, 1, SCHEME_GLIDE);
    key_play_assert_held(&play, 0, ACTION_LEFT, 7, 1406);
    key_play_assert_held(&play, 0, ACTION_FIRE, 905, 1005);
}

static void check_hold(const char *name)
{
    const bool long_hold = strstr(name, "long") != NULL;
    const int32_t released = long_hold ? 6000 : 1200;
    replay(name, NULL, 1, SCHEME_GLIDE);
    if (strstr(name, "short") != NULL)
        expect_run(name, ACTION_LEFT, 700, 734);
    else
        expect_run(name, ACTION_LEFT, released, released + 150);
}

TEST(a_hold_stops_soon_after_its_last_repeat)
{
    assert_int_equal(key_trace_each("*-hold-left", check_hold), 17);
}

static void check_tap(const char *name)
{
    replay(name, NULL, 1, SCHEME_GLIDE);
    expect_run(name, ACTION_LEFT, 700, 734);
    replay(name, NULL, 1, SCHEME_STEP);
    expect_run(name, ACTION_LEFT, 150, 184);
    replay(name, NULL, 1, SCHEME_NUDGE);
    assert_in_range(key_play_holding(&play, 0, ACTION_LEFT).ticks, 7 + 35 / 6, 8 + 35 / 6);
    replay(name, &mode_find("overdrive")->controls, 1, SCHEME_NUDGE);
    assert_in_range(key_play_holding(&play, 0, ACTION_LEFT).ticks, 5 + 37 / 14, 6 + 37 / 14);
}

TEST(a_tap_nudges_glides_or_steps)
{
    assert_int_equal(key_trace_each("*-tap-left", check_tap), 4);
}

static void check_reverse(const char *name)
{
    replay(name, NULL, 1, SCHEME_GLIDE);
    expect_run(name, ACTION_LEFT, 910, 950);
    const struct holding right = key_play_holding(&play, 0, ACTION_RIGHT);
    assert_int_equal(right.first, key_play_holding(&play, 0, ACTION_LEFT).end);
    assert_int_equal(right.longest_gap, 0);
    assert_in_range(right.end, 1900, 2050);
}

TEST(the_opposite_key_reverses)
{
    assert_int_equal(key_trace_each("*-reverse", check_reverse), 3);
}

static void check_stop(const char *name)
{
    replay(name, NULL, 1, SCHEME_GLIDE);
    expect_run(name, ACTION_LEFT, 400, 434);
}

TEST(a_key_across_stops)
{
    assert_int_equal(key_trace_each("*-tap-left-tap-down", check_stop), 3);
}

static void check_platform(const char *name)
{
    replay(name, &platform_controls, 1, SCHEME_GLIDE);
    expect_run(name, ACTION_RIGHT, 1600, 1634);
    key_play_assert_held(&play, 0, ACTION_UP, 805, 855);
    key_play_assert_held(&play, 0, ACTION_FIRE, 1106, 1123);
}

TEST(a_shot_does_not_end_a_jump)
{
    assert_int_equal(key_trace_each("*-run-jump-fire", check_platform), 3);
}

static void check_two_players(const char *name)
{
    replay(name, &free_controls, 2, SCHEME_GLIDE);
    const bool releases = play.controller.has_releases;
    key_play_assert_held(&play, 0, ACTION_LEFT, 5, releases ? 1406 : PLAY_END);
    key_play_assert_held(&play, 1, ACTION_RIGHT, 204, releases ? 1705 : PLAY_END);
    assert_in_range(key_play_holding(&play, 0, ACTION_FIRE).first, 400, 434);
    assert_in_range(key_play_holding(&play, 1, ACTION_FIRE).first, 600, 634);
    assert_in_range(key_play_holding(&play, 1, ACTION_FIRE).end, 1500, 1650);
    assert_int_equal(play.actions[ACTION_PAUSE], 0);
}

TEST(two_players_move_and_fire_at_once)
{
    assert_int_equal(key_trace_each("*-two-players", check_two_players), 4);
}

static void check_focus(const char *name)
{
    replay(name, NULL, 1, SCHEME_GLIDE);
    /* zellij passes no focus report on, but its glide ends by itself. */
    expect_run(name, ACTION_LEFT, 300, name[0] == 'z' ? 734 : 334);
}

TEST(losing_the_focus_lets_go)
{
    assert_int_equal(key_trace_each("*-focus-loss", check_focus), 3);
}

TEST(layouts_and_locks_steer_alike)
{
    static const char *const names[] = {"kitty-layout-ru", "kitty-layout-fr", "kitty-capslock"};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        replay(names[i], NULL, 1, SCHEME_GLIDE);
        /* A French keyboard has its A elsewhere, which the trace presses later. */
        const int32_t pressed = strstr(names[i], "-fr") ? 420 : 144;
        assert_in_range(key_play_holding(&play, 0, ACTION_LEFT).first, pressed, pressed + 23);
        assert_int_not_equal(key_play_holding(&play, 0, ACTION_FIRE).ticks, 0);
    }
}

TEST(a_pasted_q_does_not_pause)
{
    replay("kitty-paste", NULL, 1, SCHEME_GLIDE);
    assert_int_equal(play.actions[ACTION_PAUSE], 0);
}

TEST(a_click_hands_steering_to_the_mouse)
{
    replay("kitty-mouse-1006", NULL, 1, SCHEME_GLIDE);
    assert_false(play.commands[18][0].aiming);
    assert_true(play.commands[20][0].aiming && play.commands[20][0].held[ACTION_FIRE]);
    assert_false(play.commands[40][0].held[ACTION_FIRE]);
    assert_int_equal(play.commands[40][0].aim.y, FIXED(130));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(holding_left_and_tapping_fire_neither_stalls_nor_runs_away),
        cmocka_unit_test(a_hold_stops_soon_after_its_last_repeat),
        cmocka_unit_test(a_tap_nudges_glides_or_steps),
        cmocka_unit_test(the_opposite_key_reverses),
        cmocka_unit_test(a_key_across_stops),
        cmocka_unit_test(a_shot_does_not_end_a_jump),
        cmocka_unit_test(two_players_move_and_fire_at_once),
        cmocka_unit_test(losing_the_focus_lets_go),
        cmocka_unit_test(layouts_and_locks_steer_alike),
        cmocka_unit_test(a_pasted_q_does_not_pause),
        cmocka_unit_test(a_click_hands_steering_to_the_mouse),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
