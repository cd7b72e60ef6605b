/* Save points in the real binary. */
#include "support/check.h"
#include "support/playing.h"
#include "wasteland/fast_forward.h"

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
    playing_quit(terminal);

    const struct last_screen last = play_until_saved_and_kill(&sandbox);
    assert_true(last.saved_row <= 2 && last.saved_column > 70 && last.room == 2);
    const int32_t life = saved_number(&sandbox, "\nlife = ");
    assert_int_equal(life, last.life);

    terminal = open_menu(&sandbox);
    menu_click(terminal, "Continue");
    terminal_await(terminal, "PAUSED");
    TERMINAL_ASSERT(terminal,
                    terminal_number(terminal, "ROOM") == 2 && terminal_number(terminal, "LIFE") == life);
    playing_quit(terminal);

    /* Without its replay, the run goes on from the save point. */
    assert_int_equal(unlink(sandbox_path(&sandbox, ".local/share/megamania/runs.ini").text), 0);
    terminal = open_menu(&sandbox);
    menu_click(terminal, "Continue");
    await_room(terminal, 2);
    TERMINAL_ASSERT(terminal, terminal_number(terminal, "LIFE") == (life < 30 ? 30 : life));
    TERMINAL_ASSERT(terminal,
                    terminal_number(terminal, "AMMO") == last.ammo && terminal_score(terminal) == 300);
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
    TERMINAL_AWAIT(terminal, !sandbox_has(&sandbox, SANDBOX_SAVE));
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
