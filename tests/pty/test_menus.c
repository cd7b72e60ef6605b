/* The title screen, menus, settings and the end of a game, in the real binary. */
#include "modes/registry.h"
#include "support/check.h"
#include "support/piped.h"
#include "support/playing.h"

#include <string.h>

static struct terminal *open_title(void)
{
    struct terminal *terminal = terminal_open((struct terminal_options){.command = WORDS(PROGRAM)});
    terminal_await(terminal, "Space Invaders-style Game");
    return terminal;
}

static void assert_prints(const struct sandbox *sandbox, const char *flag, const char *expected)
{
    struct piped_result result =
        piped_run((struct piped_options){.command = WORDS(PROGRAM, flag), .sandbox = sandbox});
    if (result.status != 0 || !strstr(result.out, expected))
        fail_msg("%s lacks \"%s\":\n%s%s", flag, expected, result.out, result.err);
    piped_free(&result);
}

TEST(the_title_leads_to_every_game_and_back)
{
    struct terminal *terminal = open_title();
    for (size_t i = 0; i < all_modes.count; i++) {
        terminal_await(terminal, all_modes.list[i]->guide.tagline);
        terminal_tap(terminal, K_ENTER);
        menu_click(terminal, "How to play");
        terminal_await_gone(terminal, "New game");
        terminal_tap(terminal, K_ESC);
        menu_click(terminal, "All games");
        terminal_await(terminal, "Space Invaders-style Game");
        terminal_tap(terminal, K_DOWN);
    }
    terminal_tap(terminal, K_ENTER);
    terminal_await(terminal, "No scores yet");
    playing_quit(terminal);
}

static void hover(struct terminal *terminal, const char *text)
{
    const struct sighting item = terminal_find_text(terminal, text);
    terminal_mouse_move(terminal, item.column, item.row);
    TERMINAL_AWAIT(terminal, menu_has_selected(terminal, text));
}

TEST(hovering_selects_and_escape_twice_quits)
{
    struct terminal *terminal = open_title();
    hover(terminal, "Settings");
    terminal_resize(terminal, 200, 50); /* where the list spreads out */
    TERMINAL_AWAIT(terminal, terminal_find_text(terminal, "Scores").row > 24);
    hover(terminal, "Scores");
    terminal_tap(terminal, K_ESC);
    terminal_await(terminal, "Esc again");
    terminal_tap(terminal, K_ESC);
    assert_int_equal(terminal_await_exit(terminal), 0);
    terminal_close(terminal);
}

TEST(a_changed_setting_applies_at_once_and_is_kept)
{
    const struct sandbox sandbox = sandbox_create();
    sandbox_write(&sandbox, SANDBOX_CONFIG, "# my own words\n[sound]\nmusic_volume = 30\n");
    struct terminal *terminal = menu_open((struct terminal_options){.sandbox = &sandbox});
    menu_click(terminal, "Settings");
    menu_click(terminal, "Music volume");
    menu_click(terminal, "Glyphs");
    TERMINAL_AWAIT(terminal, menu_has_selected(terminal, "Glyphs"));
    terminal_tap(terminal, K_RIGHT);
    terminal_await_gone(terminal, "►");
    await_stillness(terminal, 1);
    playing_quit(terminal);

    const struct file_text config = sandbox_read(&sandbox, SANDBOX_CONFIG);
    assert_non_null(strstr(config.text, "# my own words\n"));
    assert_prints(&sandbox, "--print-config", "music_volume = 40\n");
    terminal = menu_open((struct terminal_options){.sandbox = &sandbox});
    TERMINAL_ASSERT(terminal, menu_has_selected(terminal, "New game") && !terminal_shows(terminal, "►"));
    playing_quit(terminal);
}

static void rebind_first_control(struct terminal *terminal, keycode key)
{
    terminal_tap(terminal, K_HOME);
    terminal_tap(terminal, K_DOWN);
    terminal_tap(terminal, K_ENTER);
    terminal_await(terminal, "Press a key");
    terminal_tap(terminal, key);
    terminal_await_gone(terminal, "Press a key");
}

TEST(a_key_is_rebound_by_pressing_it_and_a_clash_is_refused)
{
    const struct sandbox sandbox = sandbox_create();
    struct terminal *terminal = menu_open((struct terminal_options){.sandbox = &sandbox, .kitty = true});
    menu_click(terminal, "Settings");
    menu_click(terminal, "Keys");
    terminal_await(terminal, "Reset to defaults");
    rebind_first_control(terminal, K_SPACE);
    terminal_await(terminal, "Space is already used for Fire");
    assert_false(sandbox_has(&sandbox, SANDBOX_CONFIG));
    rebind_first_control(terminal, 'j');
    playing_quit(terminal);

    assert_prints(&sandbox, "--print-config", "left = j\n");
    terminal = playing_open((struct terminal_options){.sandbox = &sandbox, .kitty = true});
    terminal_press(terminal, 'j');
    PLAYING_AWAIT(terminal, 'j', ship_is_between(terminal, 0, 35));
    terminal_release(terminal, 'j');
    playing_quit(terminal);
}

TEST(a_run_that_is_quit_part_way_counts)
{
    const struct sandbox sandbox = sandbox_create();
    struct terminal *terminal = playing_open((struct terminal_options){.sandbox = &sandbox});
    PLAYING_AWAIT(terminal, K_NONE, terminal_score(terminal) >= 100);
    playing_pause(terminal);
    const int32_t score = terminal_score(terminal);
    playing_quit(terminal);

    char row[64];
    snprintf(row, sizeof row, "classic\tnormal\t1\t1\tplayer\t%d\t", score);
    assert_prints(&sandbox, "--scores", row);
    terminal = playing_open((struct terminal_options){.sandbox = &sandbox, .kitty = true});
    TERMINAL_ASSERT(terminal, terminal_number(terminal, "BEST") == score);
    playing_quit(terminal);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_title_leads_to_every_game_and_back),
        cmocka_unit_test(hovering_selects_and_escape_twice_quits),
        cmocka_unit_test(a_changed_setting_applies_at_once_and_is_kept),
        cmocka_unit_test(a_key_is_rebound_by_pressing_it_and_a_clash_is_refused),
        cmocka_unit_test(a_run_that_is_quit_part_way_counts),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
