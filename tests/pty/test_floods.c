/* Input and resizes at any rate, length and spacing. */
#include "base/random.h"
#include "support/check.h"
#include "support/playing.h"

#include <string.h>

static void send_text(struct terminal *terminal, const char *text)
{
    terminal_send(terminal, text, strlen(text));
}

static void storm(struct terminal *terminal)
{
    static const int32_t sizes[][2] = {{1, 1},   {80, 24}, {2, 60},   {300, 1}, {40, 16},
                                       {39, 15}, {41, 90}, {250, 17}, {1, 1},   {120, 40}};
    for (int32_t i = 0; i < 200; i++) {
        terminal_resize(terminal, sizes[i % 10][0] + i / 100, sizes[i % 10][1]);
        if (i % 3 == 0)
            terminals_run(0.02);
    }
    terminal_resize(terminal, 80, 24);
}

TEST(a_storm_of_resizes_in_play)
{
    struct terminal *terminal = playing_open((struct terminal_options){.kitty = true});
    terminal_resize(terminal, 30, 10);
    terminal_await(terminal, "40x16");
    storm(terminal);
    terminal_await(terminal, "PAUSED");
    await_stillness(terminal, 0.3);
    terminal_tap(terminal, 'p');
    terminal_await_gone(terminal, "PAUSED");
    PLAYING_AWAIT(terminal, K_NONE, ship_is_between(terminal, 45, 55));
    playing_quit(terminal);
}

TEST(a_storm_of_resizes_on_the_title_screen)
{
    struct terminal *terminal = terminal_open((struct terminal_options){.command = WORDS(PROGRAM)});
    terminal_await(terminal, "Settings");
    storm(terminal);
    terminal_resize(terminal, 1100, 520);
    TERMINAL_AWAIT(terminal, terminal_find_text(terminal, "Settings").row > 100);
    terminal_resize(terminal, 80, 24);
    terminal_await(terminal, "Settings");
    playing_quit(terminal);
}

TEST(a_pasted_megabyte_presses_no_key)
{
    struct terminal *terminal = menu_open((struct terminal_options){0});
    TERMINAL_ASSERT(terminal, terminal_mode(terminal, 2004));
    send_text(terminal, "\033[200~");
    for (int32_t i = 0; i < 1 << 16; i++)
        send_text(terminal, "a line \033\033 qp\003\r\r\r");
    send_text(terminal, "\033[201~");
    TERMINAL_AWAIT(terminal, terminal_unsent(terminal) == 0);
    menu_click(terminal, "New game");
    terminal_await_gone(terminal, "New game");
    PLAYING_AWAIT(terminal, K_NONE, terminal_score(terminal) >= 100);
    playing_quit(terminal);
}

TEST(a_megabyte_of_keys_does_not_stop_the_game)
{
    struct terminal *terminal = playing_open((struct terminal_options){0});
    for (int32_t i = 0; i < 1 << 16; i++)
        send_text(terminal, "xxxxxxx xxxxxxx ");
    TERMINAL_AWAIT(terminal, terminal_unsent(terminal) == 0);
    PLAYING_AWAIT(terminal, K_NONE, terminal_score(terminal) >= 100);
    playing_quit(terminal);
}

/* No terminal answers in the middle of a key, so this one does not answer at all. */
TEST(an_arrow_that_comes_a_byte_at_a_time_is_an_arrow)
{
    struct terminal *terminal = playing_open((struct terminal_options){
        .never_answers = true, .environment = WORDS("SSH_CONNECTION=127.0.0.1 1 127.0.0.1 2")});
    for (const char *byte = "\033[1;2D"; *byte != '\0'; byte++) {
        terminal_send(terminal, byte, 1);
        terminals_run(*byte == '\033' ? 0.002 : 0.1);
    }
    PLAYING_AWAIT(terminal, K_NONE, ship_is_between(terminal, 0, 42));
    playing_quit(terminal);
}

/* They may well choose Exit. */
TEST(random_bytes_never_crash_it)
{
    for (uint64_t seed = 1; seed <= 6; seed++) {
        struct terminal *terminal = playing_open((struct terminal_options){.kitty = seed % 2});
        struct random random = {seed};
        for (int32_t i = 0; i < 20000 && !terminal_has_exited(terminal); i++) {
            const uint8_t byte = (uint8_t)random_next(&random);
            if (byte != 'C' - '@' && byte != 'Z' - '@')
                terminal_send(terminal, &byte, 1);
            if (i % 200 == 0)
                terminals_step();
        }
        TERMINAL_AWAIT(terminal, terminal_unsent(terminal) == 0 || terminal_has_exited(terminal));
        TERMINAL_AWAIT(terminal,
                       terminal_has_exited(terminal) || (terminal_tap_with_ctrl(terminal, 'c'), false));
        assert_int_equal(terminal_await_exit(terminal), 0);
        TERMINAL_ASSERT(terminal, !terminal_mode(terminal, 1049));
        terminal_close(terminal);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_storm_of_resizes_in_play),
        cmocka_unit_test(a_storm_of_resizes_on_the_title_screen),
        cmocka_unit_test(a_pasted_megabyte_presses_no_key),
        cmocka_unit_test(a_megabyte_of_keys_does_not_stop_the_game),
        cmocka_unit_test(an_arrow_that_comes_a_byte_at_a_time_is_an_arrow),
        cmocka_unit_test(random_bytes_never_crash_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
