/* Save points in the real binary. */
#include "support/check.h"
#include "support/playing.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>

#define SAVE_START "[megamania]\nformat = save\nversion = 1\n[save]\nmode = wasteland\n"
#define SAVE_IN_ROOM_3                                                                                       \
    SAVE_START "difficulty = normal\nrun = 7\nticks_played = 9000\nscore = 600\nroom = 3\nlife = 4\nammo = " \
               "12\n[end]\n"

static struct terminal *open_menu(const struct sandbox *sandbox)
{
    return menu_open((struct terminal_options){
        .command = WORDS(PROGRAM, "wasteland", "--difficulty", "easy", "--seed", "1", "--sound", "off"),
        .sandbox = sandbox,
        .kitty = true});
}

static void await_room(struct terminal *terminal, int32_t room)
{
    PLAYING_AWAIT(terminal, K_NONE,
                  !terminal_shows(terminal, "New game") && terminal_number(terminal, "AMMO") != NO_NUMBER);
    TERMINAL_ASSERT(terminal, terminal_number(terminal, "ROOM") == room);
}

/*
 * On easy, running with the jump key held gets through room 1 whatever the timing, so a loaded machine only
 * makes it slower. A stall pauses the game and lets go of the keys.
 */
static void bound_until_saved(struct terminal *terminal)
{
    const double deadline = stopwatch_now() + 5 * PATIENCE_SECONDS;
    while (!terminal_shows(terminal, "Saved")) {
        TERMINAL_ASSERT(terminal, stopwatch_now() < deadline && !terminal_shows(terminal, "Play again"));
        if (terminal_shows(terminal, "PAUSED")) {
            terminal_tap(terminal, 'p');
            terminal_await_gone(terminal, "PAUSED");
        }
        terminal_press(terminal, 'd');
        terminal_press(terminal, 'w');
        terminals_run(0.1);
    }
}

static int32_t saved_number(const struct sandbox *sandbox, const char *key)
{
    const struct file_text save = sandbox_read(sandbox, SANDBOX_SAVE);
    const char *line = strstr(save.text, key);
    assert_non_null(line);
    return (int32_t)strtol(line + strlen(key), NULL, 10);
}

TEST(a_killed_game_continues_in_room_2_with_its_life_ammunition_and_score)
{
    const struct sandbox sandbox = sandbox_create();
    struct terminal *terminal = open_menu(&sandbox);
    TERMINAL_ASSERT(terminal, !terminal_shows(terminal, "Continue"));
    playing_start(terminal);
    /* The first soldier walks up, and is in range by the time it takes aim. */
    PLAYING_AWAIT(terminal, K_NONE,
                  terminal_find_ink(terminal, INK_DANGER, terminal_whole(terminal)).count > 0);
    terminal_press(terminal, K_SPACE);

    PLAYING_AWAIT(terminal, K_SPACE, terminal_score(terminal) == 100);
    terminal_release(terminal, K_SPACE);

    bound_until_saved(terminal);
    const struct sighting notice = terminal_find_text(terminal, "Saved");
    const int32_t life_shown = terminal_number(terminal, "LIFE");
    const int32_t ammo = terminal_number(terminal, "AMMO");
    TERMINAL_ASSERT(terminal,
                    notice.row <= 2 && notice.column > 70 && terminal_number(terminal, "ROOM") == 2);
    terminal_signal(terminal, SIGKILL);
    assert_int_equal(terminal_await_exit(terminal), 128 + SIGKILL);
    terminal_close(terminal);
    /* A slow test may have let the hero run on into the lava. */
    const int32_t life = saved_number(&sandbox, "\nlife = ");
    assert_in_range(life, life_shown, 100);

    terminal = open_menu(&sandbox);
    menu_click(terminal, "Continue");
    await_room(terminal, 2);
    TERMINAL_ASSERT(terminal, terminal_number(terminal, "LIFE") == (life < 30 ? 30 : life));
    TERMINAL_ASSERT(terminal, terminal_number(terminal, "AMMO") == ammo && terminal_score(terminal) == 100);
    playing_quit(terminal);
}

TEST(continuing_gives_at_least_30_life)
{
    const struct sandbox sandbox = sandbox_create();
    sandbox_write(&sandbox, SANDBOX_SAVE, SAVE_IN_ROOM_3);
    struct terminal *terminal = open_menu(&sandbox);
    menu_click(terminal, "Continue");
    await_room(terminal, 3);
    TERMINAL_ASSERT(terminal,
                    terminal_number(terminal, "LIFE") == 30 && terminal_number(terminal, "AMMO") == 12);
    TERMINAL_ASSERT(terminal, terminal_score(terminal) == 600);
    playing_quit(terminal);
}

TEST(a_damaged_save_is_reported_and_kept)
{
    static const char cut_short[] = SAVE_START "room = 2\nli";
    const struct sandbox sandbox = sandbox_create();
    sandbox_write(&sandbox, SANDBOX_SAVE, cut_short);
    struct terminal *terminal = open_menu(&sandbox);
    terminal_await(terminal, "damaged");
    TERMINAL_ASSERT(terminal, !terminal_shows(terminal, "Continue"));
    playing_start(terminal);
    await_room(terminal, 1);
    playing_quit(terminal);
    assert_string_equal(sandbox_read(&sandbox, SANDBOX_SAVE).text, cut_short);
}

TEST(new_game_asks_before_it_discards_the_save)
{
    const struct sandbox sandbox = sandbox_create();
    sandbox_write(&sandbox, SANDBOX_SAVE, SAVE_IN_ROOM_3);
    struct terminal *terminal = open_menu(&sandbox);
    menu_click(terminal, "New game");
    menu_click(terminal, "No, keep it");
    terminal_await(terminal, "Continue");
    assert_string_equal(sandbox_read(&sandbox, SANDBOX_SAVE).text, SAVE_IN_ROOM_3);
    menu_click(terminal, "New game");
    menu_click(terminal, "Yes, start again");
    await_room(terminal, 1);
    assert_false(sandbox_has(&sandbox, SANDBOX_SAVE));
    playing_quit(terminal);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_killed_game_continues_in_room_2_with_its_life_ammunition_and_score),
        cmocka_unit_test(continuing_gives_at_least_30_life),
        cmocka_unit_test(a_damaged_save_is_reported_and_kept),
        cmocka_unit_test(new_game_asks_before_it_discards_the_save),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
