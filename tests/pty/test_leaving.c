/* Every way out puts the terminal back. */
#include "base/numbers.h"
#include "support/check.h"
#include "support/playing.h"

#include <signal.h>
#include <string.h>

static void assert_taken_over(struct terminal *terminal)
{
    TERMINAL_ASSERT(terminal, terminal_mode(terminal, 1049) && !terminal_mode(terminal, 25));
    TERMINAL_ASSERT(terminal, terminal_mode(terminal, 1003) && terminal_mode(terminal, 1004));
    TERMINAL_ASSERT(terminal, strstr(terminal_title(terminal), "Megamania: Space Invaders-style Game"));
}

TEST(exit_from_the_menu)
{
    for (int kitty = 0; kitty < 2; kitty++) {
        struct terminal *terminal = menu_open((struct terminal_options){.kitty = kitty});
        assert_taken_over(terminal);
        menu_click(terminal, "Exit");
        assert_int_equal(terminal_await_exit(terminal), 0);
        assert_restored(terminal);
        terminal_close(terminal);
    }
}

TEST(escape_selects_exit_and_enter_takes_it)
{
    struct terminal *terminal = menu_open((struct terminal_options){.kitty = true});
    terminal_tap(terminal, K_ESC);
    terminal_tap(terminal, K_ENTER);
    assert_int_equal(terminal_await_exit(terminal), 0);
    assert_restored(terminal);
    terminal_close(terminal);
}

TEST(ctrl_c_under_either_protocol)
{
    playing_quit(playing_open((struct terminal_options){.kitty = false}));
    playing_quit(playing_open((struct terminal_options){.kitty = true}));
}

TEST(signals_and_crashes)
{
    static const int signals[] = {SIGTERM, SIGHUP, SIGINT, SIGQUIT, SIGSEGV, SIGABRT, SIGBUS, SIGFPE, SIGILL};
    /* The crashes are meant, so a sanitizer is not to report them. */
    const char *const *environment = WORDS("ASAN_OPTIONS=handle_segv=0:handle_sigbus=0:handle_sigfpe=0");
    for (size_t i = 0; i < COUNT_OF(signals); i++) {
        struct terminal *terminal =
            playing_open((struct terminal_options){.kitty = true, .environment = i > 3 ? environment : NULL});
        terminal_signal(terminal, signals[i]);
        assert_int_equal(terminal_await_exit(terminal), 128 + signals[i]);
        assert_restored(terminal);
        TERMINAL_AWAIT(terminal, session_size(terminal_pid(terminal)) == 0);
        terminal_close(terminal);
    }
}

static void come_back(struct terminal *terminal, bool kitty)
{
    TERMINAL_AWAIT(terminal, terminal_is_stopped(terminal));
    assert_restored(terminal);
    terminal_resize(terminal, 100, 30);
    terminal_foreground(terminal);
    terminal_await(terminal, "PAUSED");
    assert_taken_over(terminal);
    TERMINAL_ASSERT(terminal, (terminal_kitty_flags(terminal) != 0) == kitty);
    terminal_tap(terminal, 'p');
    terminal_await_gone(terminal, "PAUSED");
}

TEST(suspended_and_continued)
{
    for (int kitty = 0; kitty < 2; kitty++) {
        struct terminal *terminal =
            playing_open((struct terminal_options){.kitty = kitty, .job_control = true});
        terminal_tap_with_ctrl(terminal, 'z');
        come_back(terminal, kitty);
        terminal_signal(terminal, SIGTSTP);
        come_back(terminal, kitty);
        terminal_press(terminal, K_LEFT);
        PLAYING_AWAIT(terminal, K_LEFT, ship_is_between(terminal, 0, 35));
        terminal_release(terminal, K_LEFT);
        playing_quit(terminal);
    }
}

TEST(when_the_terminal_goes_no_process_is_left)
{
    /* Under nohup, say, no signal tells of it. */
    const char *const *unsignalled = WORDS("sh", "-c", "trap '' HUP; \"$0\" classic; true", PROGRAM);
    for (int signalled = 0; signalled < 2; signalled++) {
        struct terminal *terminal =
            playing_open((struct terminal_options){.command = signalled ? NULL : unsignalled});
        playing_pause(terminal);
        assert_true(session_size(terminal_pid(terminal)) > 0);
        terminal_hang_up(terminal);
        terminal_await_exit(terminal);
        TERMINAL_AWAIT(terminal, session_size(terminal_pid(terminal)) == 0);
        terminal_close(terminal);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(exit_from_the_menu),
        cmocka_unit_test(escape_selects_exit_and_enter_takes_it),
        cmocka_unit_test(ctrl_c_under_either_protocol),
        cmocka_unit_test(signals_and_crashes),
        cmocka_unit_test(suspended_and_continued),
        cmocka_unit_test(when_the_terminal_goes_no_process_is_left),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
