/* The real binary, played by keyboard and mouse. */
#include "support/check.h"
#include "support/playing.h"

static const struct terminal_options legacy = {.kitty = false}, kitty = {.kitty = true};

static void move_both_ways(struct terminal *terminal)
{
    PLAYING_AWAIT(terminal, K_NONE, ship_is_between(terminal, 45, 55));
    terminal_press(terminal, K_LEFT);
    PLAYING_AWAIT(terminal, K_LEFT, ship_is_between(terminal, 0, 35));
    terminal_release(terminal, K_LEFT);
    terminal_press(terminal, 'd');
    PLAYING_AWAIT(terminal, 'd', ship_is_between(terminal, 65, 100));
    terminal_release(terminal, 'd');
}

TEST(without_releases_the_ship_moves_and_fires_by_itself)
{
    struct terminal *terminal = playing_open(legacy);
    move_both_ways(terminal);
    PLAYING_AWAIT(terminal, K_NONE, terminal_score(terminal) >= 100);
    playing_quit(terminal);
}

TEST(with_releases_the_ship_moves_and_left_ctrl_fires)
{
    struct terminal *terminal = playing_open(kitty);
    move_both_ways(terminal);
    TERMINAL_ASSERT(terminal, !laser_is_seen(terminal) && terminal_score(terminal) == 0);
    terminal_press(terminal, K_LEFT_CTRL);
    PLAYING_AWAIT(terminal, K_LEFT_CTRL, laser_is_seen(terminal));
    PLAYING_AWAIT(terminal, K_LEFT_CTRL, terminal_score(terminal) >= 100);
    playing_quit(terminal);
}

/* Without releases a tap would end the repeats of Left: see tests/input/test_steering.c. */
static void hold_left_and_tap(struct terminal *terminal, keycode fire)
{
    terminal_press(terminal, K_LEFT);
    PLAYING_AWAIT(terminal, K_LEFT, (terminal_tap(terminal, fire), ship_is_between(terminal, 0, 8)));
    PLAYING_AWAIT(terminal, K_LEFT, (terminal_tap(terminal, fire), laser_is_seen(terminal)));
    terminal_release(terminal, K_LEFT);
    playing_quit(terminal);
}

TEST(tapping_fire_does_not_stop_a_held_left)
{
    hold_left_and_tap(playing_open(kitty), K_SPACE);
    hold_left_and_tap(playing_open(kitty), K_LEFT_CTRL);
}

TEST(without_releases_left_then_space_moves_a_little_and_stops)
{
    struct terminal *terminal = playing_open((struct terminal_options){.kitty = false});
    terminal_tap(terminal, K_LEFT);
    terminals_run(0.15);
    terminal_tap(terminal, K_SPACE);
    PLAYING_AWAIT(terminal, K_NONE, terminal_score(terminal) >= 200);
    PLAYING_AWAIT(terminal, K_NONE, ship_is_between(terminal, 36, 49));
    playing_quit(terminal);
}

TEST(a_click_fires_and_hands_steering_to_the_mouse)
{
    struct terminal *terminal = playing_open(kitty);
    const struct terminal_area field = playing_field(terminal);
    terminal_mouse_move(terminal, field.left + (field.right - field.left) / 4, field.bottom - 2);
    terminal_await_frames(terminal, 20);
    TERMINAL_ASSERT(terminal, !ship_is_between(terminal, 0, 44));
    terminal_mouse_button(terminal, true);
    PLAYING_AWAIT(terminal, K_NONE, laser_is_seen(terminal));
    PLAYING_AWAIT(terminal, K_NONE, ship_is_between(terminal, 20, 30));
    terminal_mouse_button(terminal, false);
    terminal_mouse_move(terminal, field.left + (field.right - field.left) * 3 / 4, field.bottom - 2);
    PLAYING_AWAIT(terminal, K_NONE, ship_is_between(terminal, 70, 80));
    playing_quit(terminal);
}

TEST(the_picture_follows_the_window)
{
    struct terminal *terminal = playing_open(kitty);
    terminal_resize(terminal, 200, 50);
    PLAYING_AWAIT(terminal, K_NONE, ship_is_between(terminal, 45, 55));
    terminal_resize(terminal, 39, 16);
    terminal_await(terminal, "40x16");
    terminal_resize(terminal, 80, 24);
    terminal_await(terminal, "PAUSED");
    terminal_tap(terminal, 'p');
    terminal_await_gone(terminal, "PAUSED");
    PLAYING_AWAIT(terminal, K_NONE, ship_is_between(terminal, 45, 55));
    playing_quit(terminal);
}

TEST(a_paused_game_sends_nothing_and_resumes)
{
    struct terminal *terminal = playing_open(legacy);
    PLAYING_AWAIT(terminal, K_NONE, terminal_score(terminal) >= 100);
    playing_pause(terminal);
    const int32_t score = terminal_score(terminal);
    await_stillness(terminal, 1.5);
    TERMINAL_ASSERT(terminal, terminal_score(terminal) == score);
    terminal_tap(terminal, 'p');
    terminal_await_gone(terminal, "PAUSED");
    PLAYING_AWAIT(terminal, K_NONE, terminal_score(terminal) > score);
    playing_quit(terminal);
}

TEST(ctrl_l_repaints)
{
    struct terminal *terminal = playing_open(kitty);
    playing_pause(terminal);
    await_stillness(terminal, 0.3);
    terminal_write_on_screen(terminal, "\033[H\033[2Jgraffiti");
    terminal_await(terminal, "graffiti");
    terminal_tap_with_ctrl(terminal, 'l');
    terminal_await(terminal, "PAUSED");
    terminal_await_gone(terminal, "graffiti");
    playing_quit(terminal);
}

TEST(losing_focus_pauses_and_lets_go_of_the_keys)
{
    struct terminal *terminal = playing_open(kitty);
    terminal_press(terminal, K_LEFT_CTRL); /* which does not repeat, and whose release is never sent */
    PLAYING_AWAIT(terminal, K_LEFT_CTRL, laser_is_seen(terminal));
    terminal_focus(terminal, false);
    terminal_await(terminal, "PAUSED");
    terminal_focus(terminal, true);
    terminal_send(terminal, "\033[112u\033[112;1:3u", 16);
    terminal_await_gone(terminal, "PAUSED");
    PLAYING_AWAIT(terminal, K_NONE, !laser_is_seen(terminal));
    terminal_await_frames(terminal, 30);
    TERMINAL_ASSERT(terminal, !laser_is_seen(terminal));
    playing_quit(terminal);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(without_releases_the_ship_moves_and_fires_by_itself),
        cmocka_unit_test(with_releases_the_ship_moves_and_left_ctrl_fires),
        cmocka_unit_test(tapping_fire_does_not_stop_a_held_left),
        cmocka_unit_test(without_releases_left_then_space_moves_a_little_and_stops),
        cmocka_unit_test(a_click_fires_and_hands_steering_to_the_mouse),
        cmocka_unit_test(the_picture_follows_the_window),
        cmocka_unit_test(a_paused_game_sends_nothing_and_resumes),
        cmocka_unit_test(ctrl_l_repaints),
        cmocka_unit_test(losing_focus_pauses_and_lets_go_of_the_keys),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
