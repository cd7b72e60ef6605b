/* What a parent, a signal or a stuck terminal can do to the process. */
#include "base/numbers.h"
#include "support/check.h"
#include "support/playing.h"

#include <signal.h>
#include <sys/resource.h>

static void assert_restores_on(int number)
{
    struct terminal *terminal = menu_open((struct terminal_options){.kitty = true});
    terminal_signal(terminal, number);
    assert_int_equal(terminal_await_exit(terminal), 128 + number);
    assert_restored(terminal);
    terminal_close(terminal);
}

TEST(every_signal_that_ends_a_process_restores_the_terminal)
{
    static const int signals[] = {SIGALRM, SIGUSR1, SIGUSR2, SIGXCPU, SIGPROF, SIGVTALRM, SIGTRAP, SIGSYS};
    for (size_t i = 0; i < COUNT_OF(signals); i++)
        assert_restores_on(signals[i]);
#ifdef __linux__
    const int linux_signals[] = {SIGIO, SIGPWR, SIGSTKFLT, SIGRTMIN, SIGRTMAX};
    for (size_t i = 0; i < COUNT_OF(linux_signals); i++)
        assert_restores_on(linux_signals[i]);
#endif
}

TEST(one_signal_is_enough_with_notices_for_a_terminal_that_is_not_reading)
{
    const struct sandbox sandbox = sandbox_create();
    sandbox_write(&sandbox, SANDBOX_CONFIG, "[sound]\nmusic = loud\neffects = soft\nmusic_volume = eleven\n");
    struct terminal *terminal =
        terminal_open((struct terminal_options){.command = WORDS(PROGRAM), .sandbox = &sandbox});
    terminal_await(terminal, "loud");
    terminal_stop_output(terminal);
    terminal_signal(terminal, SIGTERM);
    assert_int_equal(terminal_await_exit(terminal), 128 + SIGTERM);
    terminal_close(terminal);
}

TEST(it_plays_with_1100_descriptors_inherited)
{
    struct rlimit limit;
    assert_int_equal(getrlimit(RLIMIT_NOFILE, &limit), 0);
    if (limit.rlim_max < 1200)
        skip();
    static const char script[] =
        "ulimit -S -n 1200; for n in {3..1102}; do eval \"exec $n</dev/null\"; done; exec \"$0\" classic";
    struct terminal *terminal =
        playing_open((struct terminal_options){.command = WORDS("bash", "-c", script, PROGRAM)});
    PLAYING_AWAIT(terminal, K_NONE, laser_is_seen(terminal));
    playing_quit(terminal);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_signal_that_ends_a_process_restores_the_terminal),
        cmocka_unit_test(one_signal_is_enough_with_notices_for_a_terminal_that_is_not_reading),
        cmocka_unit_test(it_plays_with_1100_descriptors_inherited),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
