/* Steering in the real binary: by mouse, by mouse through tmux, and by keys alone. */
#include "base/numbers.h"
#include "support/check.h"
#include "support/playing.h"

#define GAME_WORDS PROGRAM, "mothership", "--seed", "1", "--difficulty", "easy", "--sound", "off"

/* -1 while a flash or a panel hides it. */
static int32_t ship_row(const struct terminal *terminal)
{
    const struct sighting ship = terminal_find_sprite(terminal, SPRITE_MOTHERSHIP_SHIP);
    return ship.count > 0 ? ship.row : -1;
}

static bool ship_is_near(const struct terminal *terminal, int32_t row)
{
    return ship_row(terminal) >= 0 && magnitude(ship_row(terminal) - row) <= 1;
}

/* A sweep must be quick, so one that a busy machine has drawn out is made again. It never clicks. */
static bool sweep_brings_ship_to(struct terminal *terminal, int32_t row)
{
    terminal_mouse_move(terminal, 60, row);
    terminal_mouse_move(terminal, 45, row);
    terminal_mouse_move(terminal, 30, row);
    for (int32_t i = 0; i < 10 && !ship_is_near(terminal, row); i++)
        terminals_run(0.05);
    return ship_is_near(terminal, row);
}

static void assert_follows_mouse(struct terminal *terminal)
{
    PLAYING_AWAIT(terminal, K_NONE, ship_is_near(terminal, 12));
    PLAYING_AWAIT(terminal, K_NONE, sweep_brings_ship_to(terminal, 5));
    terminal_mouse_move(terminal, 30, 19);
    PLAYING_AWAIT(terminal, K_NONE, ship_is_near(terminal, 19));
    /* It stays with the pointer, where a key would have carried it on to the edge. */
    terminals_run(0.4);
    PLAYING_AWAIT(terminal, K_NONE, ship_is_near(terminal, 19));
}

static void assert_keys_carry_ship(struct terminal *terminal, keycode key, int32_t row)
{
    terminal_press(terminal, key);
    PLAYING_AWAIT(terminal, key,
                  terminal_find_ink(terminal, INK_AZURE, (struct terminal_area){4, row, 8, row}).count > 0);
    terminal_release(terminal, key);
}

TEST(the_ship_follows_the_mouse_until_a_key_takes_it_back)
{
    struct terminal *terminal = playing_open((struct terminal_options){.command = WORDS(GAME_WORDS)});
    assert_follows_mouse(terminal);
    assert_keys_carry_ship(terminal, K_UP, 3);
    playing_quit(terminal);
}

TEST(the_ship_follows_the_mouse_inside_tmux)
{
    const struct sandbox sandbox = sandbox_create();
    const struct path_text socket = sandbox_path(&sandbox, "tmux.socket");
    /* The server ends with its only client, even when the test fails. */
    sandbox_write(&sandbox, "tmux.conf",
                  "set -g exit-unattached on\nset -g status off\nset -g default-terminal tmux-256color\n");
    const struct path_text config = sandbox_path(&sandbox, "tmux.conf");
    struct terminal *terminal = playing_open((struct terminal_options){
        .command = WORDS("tmux", "-u", "-S", socket.text, "-f", config.text, "new-session", GAME_WORDS),
        .sandbox = &sandbox});
    assert_follows_mouse(terminal);
    terminal_tap_with_ctrl(terminal, 'c');
    assert_int_equal(terminal_await_exit(terminal), 0);
    terminal_close(terminal);
}

TEST(arrows_and_letters_steer_where_there_is_no_mouse)
{
    struct terminal *terminal =
        playing_open((struct terminal_options){.command = WORDS(GAME_WORDS), .never_answers = true});
    assert_keys_carry_ship(terminal, K_UP, 3);
    assert_keys_carry_ship(terminal, 's', 21);
    assert_keys_carry_ship(terminal, 'w', 3);
    assert_keys_carry_ship(terminal, K_DOWN, 21);
    playing_quit(terminal);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_ship_follows_the_mouse_until_a_key_takes_it_back),
        cmocka_unit_test(the_ship_follows_the_mouse_inside_tmux),
        cmocka_unit_test(arrows_and_letters_steer_where_there_is_no_mouse),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
