/* The real binary in terminals that spell keys in their own ways, and with text pasted into it. */
#include "profile/rig.h"
#include "support/playing.h"
#include "ui/runs.h"

#include <string.h>
#include <time.h>

#define PASTE(text) "\033[200~" text "\033[201~"

static void send_text(struct terminal *terminal, const char *text)
{
    terminal_send(terminal, text, strlen(text));
}

TEST(a_terminal_that_only_promises_releases_nudges_and_fires_by_itself)
{
    struct terminal *terminal = menu_open((struct terminal_options){.kitty = false});
    send_text(terminal, "\033[?31u");
    playing_start(terminal);
    terminal_await(terminal, "Gun fires by itself");
    terminal_tap(terminal, K_LEFT);
    PLAYING_AWAIT(terminal, K_NONE, terminal_score(terminal) >= 200);
    PLAYING_AWAIT(terminal, K_NONE, ship_is_between(terminal, 30, 49));
    playing_quit(terminal);
}

TEST(in_kitty_the_first_key_may_be_pressed_in_play)
{
    struct terminal *terminal =
        terminal_open((struct terminal_options){.command = CLASSIC_WORDS(NULL), .kitty = true});
    menu_click(terminal, "New game");
    terminal_await(terminal, "Move or fire to start");
    /* The tap ends the repeats of Left, so only its being down can take the ship that far. */
    terminal_press(terminal, K_LEFT);
    terminal_tap(terminal, 'x');
    terminal_press(terminal, 'y');
    PLAYING_AWAIT(terminal, K_LEFT, ship_is_between(terminal, 0, 8));
    PLAYING_AWAIT(terminal, K_LEFT, laser_is_seen(terminal));
    playing_quit(terminal);
}

/* As VS Code's terminal sends a key that is held: as one press after another. */
static void hold_as_presses(struct terminal *terminal, const char *press, const char *release,
                            const char *shown)
{
    send_text(terminal, press);
    terminal_await(terminal, shown);
    for (int32_t i = 0; i < 5; i++) {
        send_text(terminal, press);
        terminals_run(0.08);
        TERMINAL_ASSERT(terminal, terminal_shows(terminal, shown));
    }
    send_text(terminal, release);
}

TEST(a_key_that_repeats_as_presses_acts_once)
{
    struct terminal *terminal = playing_open((struct terminal_options){.kitty = true});
    hold_as_presses(terminal, "\033[112;;112u", "\033[112;1:3u", "PAUSED");
    menu_click(terminal, "Settings");
    terminal_await(terminal, "SETTINGS");
    hold_as_presses(terminal, "\033[27u", "\033[27;1:3u", "PAUSED");
    terminal_tap(terminal, 'p');
    terminal_await_gone(terminal, "PAUSED");
    playing_quit(terminal);
}

TEST(ctrl_with_an_unknown_letter_pauses_and_then_leads_out)
{
    static const char shortcut[] = "\033[1572;5u\033[1572;5:3u";
    struct terminal *terminal = playing_open((struct terminal_options){.kitty = true});
    send_text(terminal, shortcut);
    terminal_await(terminal, "PAUSED");
    send_text(terminal, shortcut);
    terminal_await(terminal, "Press Esc again, or Enter, to quit");
    send_text(terminal, shortcut);
    assert_int_equal(terminal_await_exit(terminal), 0);
    terminal_close(terminal);
}

/* Today's daily run, at its results, with the name box open. */
static struct terminal *open_at_the_name(void)
{
    rig_new_home();
    struct ui *ui = rig_open((struct launch){.mode = mode_find("overdrive")}, day_from_time(time(NULL)));
    ui_start_daily(ui);
    rig_play(ui, SECONDS(10));
    rig_idle_to_the_brink(ui);
    rig_close(ui);
    struct terminal *terminal =
        terminal_open((struct terminal_options){.command = WORDS(PROGRAM, "--daily"), .sandbox = rig_home()});
    menu_click(terminal, "Continue");
    terminal_await(terminal, "PAUSED");
    terminal_tap(terminal, 'p');
    terminal_await_gone(terminal, "PAUSED");
    PLAYING_AWAIT(terminal, K_NONE, terminal_shows(terminal, "Your name"));
    return terminal;
}

TEST(a_paste_is_typed_into_the_name_for_the_table)
{
    struct terminal *terminal = open_at_the_name();
    send_text(terminal, PASTE("  Zoë\r\003\033[Aq\n"));
    terminal_await(terminal, "Your name: Zoë q_");
    send_text(terminal, PASTE("123456日7 and much more"));
    terminal_await(terminal, "Your name: Zoë q123456_");
    terminal_tap(terminal, K_ENTER);
    terminal_await(terminal, "Copy the result");
    send_text(terminal, PASTE("cq\r"));
    terminal_tap(terminal, K_UP);
    TERMINAL_AWAIT(terminal, menu_has_selected(terminal, "Menu"));
    TERMINAL_ASSERT(terminal, terminal_shows(terminal, "Copy the result"));
    playing_quit(terminal);
}

static bool reports_mouse(const struct terminal *terminal)
{
    return terminal_mode(terminal, 1000) || terminal_mode(terminal, 1002) || terminal_mode(terminal, 1003);
}

TEST(a_daily_result_can_be_selected_with_the_mouse)
{
    struct terminal *terminal = open_at_the_name();
    terminal_tap(terminal, K_ENTER);
    terminal_await(terminal, "Copy the result");
    terminal_tap(terminal, 'c');
    terminal_await(terminal, "select it");
    terminal_resize(terminal, MIN_COLUMNS, MIN_ROWS);
    await_stillness(terminal, 1);
    TERMINAL_ASSERT(terminal, !reports_mouse(terminal) && !terminal_shows(terminal, "clipboard"));
    TERMINAL_ASSERT(terminal, terminal_shows(terminal, "leave."));
    const struct sighting heading = terminal_find_text(terminal, "Megamania daily 20");
    TERMINAL_ASSERT(terminal, heading.count > 0 && heading.area.left == 0);
    TERMINAL_ASSERT(terminal, terminal_shows(terminal, " points, sector ") && terminal_shows(terminal, "❌"));

    terminal_tap(terminal, K_ESC);
    terminal_await(terminal, "Copy the result");
    TERMINAL_ASSERT(terminal, reports_mouse(terminal));
    menu_click(terminal, "Copy the result");
    terminal_await(terminal, "select it");
    playing_quit(terminal);
}

static bool has_sent(const struct terminal *terminal, const char *bytes)
{
    return strstr(terminal_traffic(terminal).bytes, bytes) != NULL;
}

static void switch_keyboard(struct terminal *terminal, int32_t flags)
{
    menu_click(terminal, "Settings");
    terminal_await(terminal, "SETTINGS");
    /* Up from the first row: Back, Keys, Rival, Speed, and then Keyboard. */
    terminal_tap(terminal, K_HOME);
    for (int32_t i = 0; i < 5; i++)
        terminal_tap(terminal, K_UP);
    TERMINAL_AWAIT(terminal, menu_has_selected(terminal, "Keyboard"));
    terminal_tap(terminal, K_RIGHT);
    TERMINAL_AWAIT(terminal, terminal_kitty_flags(terminal) == flags);
    terminal_tap(terminal, K_ESC);
    terminal_await(terminal, "New game");
}

TEST(a_plain_keyboard_applies_at_once_and_then_asks_for_no_protocol)
{
    const struct sandbox home = sandbox_create();
    struct terminal *terminal = menu_open((struct terminal_options){.sandbox = &home, .kitty = true});
    switch_keyboard(terminal, 0);
    terminal_await(terminal, "Gun fires by itself");
    playing_quit(terminal);

    const struct terminal_options options = {.command = CLASSIC_WORDS(NULL), .sandbox = &home, .kitty = true};
    terminal = terminal_open(options);
    terminal_await(terminal, "Gun fires by itself");
    terminal_tap_with_ctrl(terminal, 'c');
    assert_int_equal(terminal_await_exit(terminal), 0);
    assert_restored(terminal);
    assert_false(has_sent(terminal, "31u") || has_sent(terminal, "[?u") || has_sent(terminal, "[<u"));
    terminal_close(terminal);

    terminal = terminal_open(options);
    switch_keyboard(terminal, 31);
    terminal_await(terminal, "Space Fire");
    playing_quit(terminal);
}

TEST(a_paste_is_typed_into_a_visitors_name)
{
    rig_new_home();
    struct ui *ui = rig_open((struct launch){.kiosk = true, .asks_name = true}, RIG_TODAY);
    rig_press(ui, 'A');
    ui_input(ui, &(struct input_event){INPUT_PASTE, .paste = &(struct paste){"da L", false}}, ui->now);
    assert_shows(ui, "Your name: Ada L_");
    rig_close(ui);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_terminal_that_only_promises_releases_nudges_and_fires_by_itself),
        cmocka_unit_test(in_kitty_the_first_key_may_be_pressed_in_play),
        cmocka_unit_test(a_key_that_repeats_as_presses_acts_once),
        cmocka_unit_test(ctrl_with_an_unknown_letter_pauses_and_then_leads_out),
        cmocka_unit_test(a_paste_is_typed_into_the_name_for_the_table),
        cmocka_unit_test(a_daily_result_can_be_selected_with_the_mouse),
        cmocka_unit_test(a_plain_keyboard_applies_at_once_and_then_asks_for_no_protocol),
        cmocka_unit_test(a_paste_is_typed_into_a_visitors_name),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
