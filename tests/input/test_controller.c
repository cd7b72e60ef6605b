#include "support/check.h"
#include "support/key_play.h"

#include <stdio.h>

#define UP "\x1b[A"
#define DOWN "\x1b[B"
#define RIGHT "\x1b[C"
#define LEFT "\x1b[D"
#define RIGHT_UP "\x1b[1;1:3C"
#define LEFT_UP "\x1b[1;1:3D"
#define LEFT_AGAIN "\x1b[1;1:2D"
#define CLICK "\x1b[<0;11;6M\x1b[<0;11;6m"

static struct key_play play;

static void begin(const struct controls *controls, int32_t players, bool releases)
{
    key_play_begin(&play, (struct play_setup){controls, players, releases, {SCHEME_GLIDE, FIRING_OFF, true}});
}

static void send_at(int32_t at, const char *bytes)
{
    key_play_send(&play, at, bytes);
}

static void expect_held(enum action action, int32_t from, int32_t to)
{
    key_play_wait(&play, PLAY_END);
    key_play_assert_held(&play, 0, action, from, to);
}

static struct command next_command(void)
{
    key_play_wait(&play, (int32_t)(play.now / 1000) + 17);
    return play.commands[play.ticks - 1][0];
}

TEST(a_held_key_never_times_out_and_the_later_opposite_wins)
{
    begin(NULL, 1, true);
    send_at(0, LEFT);
    send_at(1000, RIGHT);
    send_at(1100, LEFT_AGAIN);
    send_at(1500, RIGHT_UP);
    expect_held(ACTION_RIGHT, 1000, 1500);
    assert_int_equal(key_play_holding(&play, 0, ACTION_LEFT).ticks, PLAY_TICKS - 30);
}

TEST(a_press_and_release_within_a_tick_count_once)
{
    begin(NULL, 1, true);
    send_at(101, LEFT LEFT_UP "\x1b[32u\x1b[32;1:3u");
    expect_held(ACTION_LEFT, 101, 118);
    expect_held(ACTION_FIRE, 101, 118);
}

TEST(a_button_is_held_until_both_its_keys_are_up)
{
    begin(NULL, 1, true);
    send_at(0, LEFT "\x1b[97u");
    send_at(100, LEFT_UP);
    send_at(200, "\x1b[97;1:3u");
    expect_held(ACTION_LEFT, 0, 200);
}

TEST(the_terminals_answer_and_a_release_switch_to_held_keys)
{
    begin(NULL, 1, false);
    send_at(0, "\x1b[?1u" RIGHT);
    send_at(100, "\x1b[?31u" RIGHT_UP LEFT);
    expect_held(ACTION_RIGHT, 0, 100);
    expect_held(ACTION_LEFT, 100, PLAY_END);
}

TEST(a_key_held_through_a_pause_is_held_after_it)
{
    begin(NULL, 1, true);
    send_at(0, LEFT);
    controller_release_all(&play.controller);
    send_at(500, LEFT_AGAIN);
    expect_held(ACTION_LEFT, 500, PLAY_END);

    begin(NULL, 1, false);
    key_play_hold(&play, 0, 1000, 33, LEFT);
    expect_held(ACTION_LEFT, 0, 990 + 80);
}

TEST(the_repeat_delay_is_learned_and_outlasts_a_game)
{
    begin(NULL, 1, false);
    key_play_hold(&play, 0, 500, 250, LEFT);
    const struct keymap keymap = play.controller.keymap;
    controller_configure(&play.controller, &horizontal_controls, &keymap, 1, play.controller.options);
    send_at(2000, RIGHT);
    expect_held(ACTION_RIGHT, 2000, 2300);
}

TEST(quick_tapping_teaches_no_delay)
{
    begin(NULL, 1, false);
    send_at(0, " ");
    for (int32_t at = 200; at < 1500; at += 110)
        send_at(at, " ");
    send_at(2000, RIGHT);
    expect_held(ACTION_RIGHT, 2000, 2700);
}

TEST(a_late_repeat_starts_no_glide)
{
    begin(NULL, 1, false);
    key_play_hold(&play, 0, 800, 500, LEFT);
    send_at(1000, LEFT);
    key_play_wait(&play, PLAY_END);
    assert_in_range(key_play_holding(&play, 0, ACTION_LEFT).end, 1147, 1164);
}

TEST(a_bunch_of_repeats_after_a_stall_neither_glides_nor_teaches)
{
    begin(NULL, 1, false);
    key_play_hold(&play, 0, 800, 500, LEFT);
    send_at(1100, LEFT LEFT LEFT LEFT);
    send_at(1500, " ");
    send_at(2800, "    ");
    send_at(3000, RIGHT);
    expect_held(ACTION_RIGHT, 3000, 3550);
    assert_in_range(key_play_holding(&play, 0, ACTION_LEFT).end, 1180, 1197);
}

TEST(a_vertical_game_reverses_and_stops_on_a_key_across)
{
    begin(&vertical_controls, 1, false);
    send_at(0, UP);
    send_at(200, DOWN);
    send_at(400, RIGHT);
    expect_held(ACTION_UP, 0, 200);
    expect_held(ACTION_DOWN, 200, 400);
}

TEST(with_two_axes_glides_combine_and_the_opposite_first_stops)
{
    begin(&free_controls, 1, false);
    send_at(0, LEFT);
    send_at(100, UP);
    send_at(500, DOWN);
    send_at(600, RIGHT);
    send_at(2100, RIGHT);
    expect_held(ACTION_LEFT, 0, 600);
    expect_held(ACTION_UP, 100, 500);
    expect_held(ACTION_DOWN, 0, 0);
    expect_held(ACTION_RIGHT, 2100, 2800);
}

TEST(on_platforms_the_opposite_key_stops_and_turns)
{
    begin(&platform_controls, 1, false);
    send_at(0, RIGHT);
    send_at(301, LEFT);
    send_at(310, " ");
    expect_held(ACTION_RIGHT, 0, 301);
    expect_held(ACTION_LEFT, 301, 318);
}

TEST(two_players_directions_latch)
{
    begin(&free_controls, 2, false);
    send_at(0, "d");
    send_at(5000, "a");
    key_play_wait(&play, PLAY_END);
    key_play_assert_held(&play, 1, ACTION_RIGHT, 0, 5000);
    expect_held(ACTION_RIGHT, 0, 0);
}

TEST(steps_never_latch)
{
    key_play_begin(&play, (struct play_setup){&free_controls, 2, false, {SCHEME_STEP, FIRING_OFF, false}});
    send_at(0, LEFT " ");
    send_at(100, RIGHT "d");
    expect_held(ACTION_LEFT, 0, 100);
    expect_held(ACTION_RIGHT, 100, 250);
}

TEST(a_lone_player_has_the_second_players_movement_and_q_pauses)
{
    begin(&free_controls, 1, false);
    send_at(0, "D");
    send_at(1000, "q");
    expect_held(ACTION_RIGHT, 0, 700);
    assert_int_equal(key_play_holding(&play, 1, ACTION_RIGHT).ticks, 0);
    assert_int_equal(play.actions[ACTION_PAUSE], 1);
}

TEST(a_russian_layout_plays_without_releases)
{
    begin(&platform_controls, 1, false);
    send_at(0, "Ф");
    send_at(100, "ц");
    send_at(600, "ы");
    send_at(2000, "в");
    send_at(3000, "й");
    expect_held(ACTION_LEFT, 0, 600);
    expect_held(ACTION_UP, 100, 150);
    expect_held(ACTION_RIGHT, 2000, 2700);
    assert_int_equal(play.actions[ACTION_PAUSE], 1);
}

static int32_t shots_with_cooldown(int32_t cooldown)
{
    int32_t shots = 0, ready = 0;
    key_play_wait(&play, PLAY_END);
    for (int32_t tick = 0; tick < PLAY_TICKS; tick++) {
        if (tick >= ready && play.commands[tick][0].held[ACTION_FIRE]) {
            ready = tick + cooldown;
            shots++;
        }
    }
    return shots;
}

TEST(a_tap_fires_once_even_while_the_weapon_cools)
{
    for (int32_t gap = 100; gap < 600; gap += 10) {
        begin(NULL, 1, false);
        send_at(0, " ");
        send_at(gap, " ");
        assert_int_equal(shots_with_cooldown(10), 2);
        assert_int_equal(shots_with_cooldown(15), 2);
    }
}

TEST(a_held_key_keeps_firing_and_a_skill_is_tapped)
{
    begin(&free_controls, 1, false);
    key_play_hold(&play, 0, 2500, 500, " ");
    send_at(3000, ",");
    assert_int_equal(shots_with_cooldown(10), 1 + 13);
    expect_held(ACTION_SKILL1, 3000, 3016);
}

static bool starts_firing(const struct controls *controls, bool releases, enum firing setting)
{
    key_play_begin(&play, (struct play_setup){controls, 1, releases, {.autofire = setting}});
    return next_command().held[ACTION_FIRE];
}

TEST(autofire_follows_the_terminal_the_game_and_the_setting)
{
    assert_true(starts_firing(NULL, false, FIRING_AUTOMATIC));
    assert_false(starts_firing(NULL, true, FIRING_AUTOMATIC));
    assert_false(starts_firing(&platform_controls, false, FIRING_AUTOMATIC));
    assert_true(starts_firing(&platform_controls, true, FIRING_ON));
    assert_false(starts_firing(NULL, false, FIRING_OFF));
}

TEST(f_toggles_autofire_for_both_players_until_another_game_is_chosen)
{
    key_play_begin(&play, (struct play_setup){.controls = &free_controls, .players = 2});
    send_at(1000, "f");
    expect_held(ACTION_FIRE, 0, 1000);
    key_play_assert_held(&play, 1, ACTION_FIRE, 0, 1000);
    assert_int_equal(play.actions[ACTION_AUTOFIRE], 1);
    const struct keymap keymap = play.controller.keymap;
    controller_configure(&play.controller, &free_controls, &keymap, 2, play.controller.options);
    assert_false(controller_autofire(&play.controller));
    controller_configure(&play.controller, &vertical_controls, &keymap, 1, play.controller.options);
    assert_true(controller_autofire(&play.controller));
}

TEST(other_actions_come_once_a_press_and_not_with_alt)
{
    begin(NULL, 1, true);
    send_at(0, "\x1b[109u\x1b[109;1:2u\x1b[109;1:3u\x1b[110u\x1b[112;3u\x1b[27u\x1b[27;1:3u\x1b[112u");
    assert_int_equal(play.actions[ACTION_MUSIC], 1);
    assert_int_equal(play.actions[ACTION_EFFECTS], 1);
    assert_int_equal(play.actions[ACTION_PAUSE], 2);
}

TEST(a_click_takes_the_ship_and_fires_and_a_direction_takes_it_back)
{
    begin(NULL, 1, false);
    send_at(0, LEFT "\x1b[<35;1;1M\x1b[<35;70;20M");
    assert_false(next_command().aiming);
    send_at(100, CLICK);
    const struct command clicked = next_command();
    assert_true(clicked.aiming && clicked.aim.x == FIXED(100) && clicked.aim.y == FIXED(50));
    send_at(200, RIGHT "\x1b[<35;1;1M");
    assert_false(next_command().aiming);
    expect_held(ACTION_LEFT, 0, 100);
    expect_held(ACTION_FIRE, 100, 116);
    expect_held(ACTION_RIGHT, 200, 900);
}

TEST(a_game_made_for_the_mouse_follows_a_slow_pointer_from_the_start)
{
    begin(&vertical_controls, 1, false);
    for (int32_t row = 0; row <= 8; row++) {
        char report[32];
        snprintf(report, sizeof report, "\x1b[<35;10;%dM", 10 + row);
        send_at(200 * row, report);
        const struct command command = next_command();
        assert_true(command.aiming);
        assert_int_equal(command.aim.y, FIXED(10 * (9 + row)));
    }
}

TEST(after_the_keys_a_sweep_takes_the_ship_where_a_brush_or_a_drift_does_not)
{
    begin(&vertical_controls, 1, false);
    send_at(0, UP);
    send_at(0, "\x1b[<35;10;10M\x1b[<35;12;11M");
    send_at(1000, "\x1b[<35;12;13M");
    send_at(2000, "\x1b[<35;12;16M");
    assert_false(next_command().aiming);
    send_at(2100, "\x1b[<35;12;11M");
    assert_true(next_command().aiming);
}

TEST(the_mouse_does_nothing_where_it_is_off_or_unused)
{
    for (int32_t unused = 0; unused <= 1; unused++) {
        key_play_begin(&play,
                       (struct play_setup){unused ? &platform_controls : NULL, 1, true, {.mouse = unused}});
        send_at(0, CLICK);
        const struct command command = next_command();
        assert_false(command.aiming || command.held[ACTION_FIRE]);
    }
}

static bool quiet_at(int32_t at)
{
    return controller_is_quiet(&play.controller, MILLISECONDS(at));
}

TEST(it_is_quiet_once_the_keys_of_play_are_up_or_silent)
{
    begin(NULL, 1, true);
    send_at(0, LEFT);
    assert_false(quiet_at(5000));
    send_at(5000, LEFT_UP "\x1b[13u");
    assert_true(quiet_at(5000));

    begin(NULL, 1, false);
    assert_true(quiet_at(0));
    send_at(0, " ");
    assert_true(!quiet_at(699) && quiet_at(700));
    key_play_hold(&play, 1000, 1599, 500, LEFT);
    assert_true(!quiet_at(1678) && quiet_at(1679));
    send_at(2000, " \r");
    assert_true(quiet_at(2000));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_held_key_never_times_out_and_the_later_opposite_wins),
        cmocka_unit_test(a_press_and_release_within_a_tick_count_once),
        cmocka_unit_test(a_button_is_held_until_both_its_keys_are_up),
        cmocka_unit_test(the_terminals_answer_and_a_release_switch_to_held_keys),
        cmocka_unit_test(a_key_held_through_a_pause_is_held_after_it),
        cmocka_unit_test(the_repeat_delay_is_learned_and_outlasts_a_game),
        cmocka_unit_test(quick_tapping_teaches_no_delay),
        cmocka_unit_test(a_late_repeat_starts_no_glide),
        cmocka_unit_test(a_bunch_of_repeats_after_a_stall_neither_glides_nor_teaches),
        cmocka_unit_test(a_vertical_game_reverses_and_stops_on_a_key_across),
        cmocka_unit_test(with_two_axes_glides_combine_and_the_opposite_first_stops),
        cmocka_unit_test(on_platforms_the_opposite_key_stops_and_turns),
        cmocka_unit_test(two_players_directions_latch),
        cmocka_unit_test(steps_never_latch),
        cmocka_unit_test(a_lone_player_has_the_second_players_movement_and_q_pauses),
        cmocka_unit_test(a_russian_layout_plays_without_releases),
        cmocka_unit_test(a_tap_fires_once_even_while_the_weapon_cools),
        cmocka_unit_test(a_held_key_keeps_firing_and_a_skill_is_tapped),
        cmocka_unit_test(autofire_follows_the_terminal_the_game_and_the_setting),
        cmocka_unit_test(f_toggles_autofire_for_both_players_until_another_game_is_chosen),
        cmocka_unit_test(other_actions_come_once_a_press_and_not_with_alt),
        cmocka_unit_test(a_click_takes_the_ship_and_fires_and_a_direction_takes_it_back),
        cmocka_unit_test(a_game_made_for_the_mouse_follows_a_slow_pointer_from_the_start),
        cmocka_unit_test(after_the_keys_a_sweep_takes_the_ship_where_a_brush_or_a_drift_does_not),
        cmocka_unit_test(the_mouse_does_nothing_where_it_is_off_or_unused),
        cmocka_unit_test(it_is_quiet_once_the_keys_of_play_are_up_or_silent),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
