/* Real processes that are killed, stopped or hung up on: the other waits or plays on, and no score is lost.
 */
#include "lobby/pair.h"
#include "support/check.h"

#include <signal.h>

static void lose(bool host_is_lost, int signal_number)
{
    pair_start();
    struct terminal *lost = host_is_lost ? pair.host : pair.joiner;
    struct terminal *survivor = host_is_lost ? pair.joiner : pair.host;
    struct terminal *spectator = pair_login("Cy", WORDS(PROGRAM, "--watch", "--sound=off"), 100, 30);
    struct terminal *unlucky = pair_login("Di", WORDS(PROGRAM, "--watch", "--sound=off"), 40, 16);
    terminal_await(survivor, "2 watching");
    terminal_signal(unlucky, signal_number);
    const int32_t score = terminal_score(pair.joiner);
    terminal_signal(lost, signal_number);
    terminal_await(survivor, host_is_lost ? "CUT OFF from Ada" : "CUT OFF from Bob");
    menu_click(survivor, "Continue alone");
    terminal_await(survivor, "The autopilot takes over");
    await_motion(survivor);
    pair_agree(survivor, &spectator, 1);
    /* Even if the survivor is killed in its turn. */
    TERMINAL_AWAIT(survivor, sandbox_has(&pair.home, SANDBOX_SCORES) &&
                                 sandbox_has(&pair.home, ".local/share/megamania/runs.ini"));
    if (signal_number == SIGKILL) {
        terminal_signal(survivor, SIGKILL);
        terminal_await_exit(survivor);
    }
    assert_true(assert_one_entry(&pair.home, "\"Ada\" \"Bob\"") >= score);
    if (signal_number == SIGSTOP) {
        terminal_signal(lost, SIGCONT);
        terminal_await(lost, "continued without you");
        menu_click(lost, "JOIN");
        terminal_await(survivor, "has joined");
    }
    terminal_close(unlucky);
    terminal_close(spectator);
    terminal_close(lost);
    terminal_close(survivor);
}

TEST(the_host_is_killed)
{
    lose(true, SIGKILL);
}

TEST(the_joiner_is_killed)
{
    lose(false, SIGKILL);
}

TEST(the_host_is_stopped)
{
    lose(true, SIGSTOP);
}

TEST(the_joiner_is_stopped)
{
    lose(false, SIGSTOP);
}

static void assert_run_goes_on_and_counts(void)
{
    terminal_await(pair.host, "Bob is here");
    terminal_await(pair.joiner, "Ada is here");
    terminal_tap(pair.host, K_ENTER);
    await_motion(pair.joiner);
    const int32_t score = pair_agree(pair.joiner, &pair.host, 1);
    playing_quit(pair.joiner);
    playing_quit(pair.host);
    assert_int_equal(assert_one_entry(&pair.home, "\"Ada\" \"Bob\""), score);
}

TEST(a_host_whose_terminal_hangs_up_can_log_in_again)
{
    pair_start();
    terminal_hang_up(pair.host);
    terminal_await(pair.joiner, "CUT OFF from Ada");
    terminal_await_exit(pair.host);
    terminal_close(pair.host);
    pair.host = pair_login("Ada", WORDS(PROGRAM, "--join", "--sound=off"), 80, 24);
    assert_run_goes_on_and_counts();
}

TEST(a_joiner_whose_terminal_falls_silent_can_log_in_again_beside_it)
{
    pair_start();
    struct terminal *silent = pair.joiner;
    terminal_set_reading(silent, false);
    terminal_await(pair.host, "CUT OFF from Bob");
    pair.joiner = pair_login("Bob", WORDS(PROGRAM, "--join", "--sound=off"), 80, 24);
    assert_run_goes_on_and_counts();
    const struct file_text before = sandbox_read(&pair.home, SANDBOX_SCORES);
    terminal_hang_up(silent);
    terminal_await_exit(silent);
    terminal_close(silent);
    assert_string_equal(sandbox_read(&pair.home, SANDBOX_SCORES).text, before.text);
}

static void stop_both(bool host_wakes_first)
{
    pair_start();
    terminal_signal(pair.host, SIGSTOP);
    terminal_signal(pair.joiner, SIGSTOP);
    terminals_run(1.5);
    terminal_signal(host_wakes_first ? pair.host : pair.joiner, SIGCONT);
    terminals_run(0.3);
    terminal_signal(host_wakes_first ? pair.joiner : pair.host, SIGCONT);
    assert_run_goes_on_and_counts();
}

TEST(both_are_stopped_and_the_host_wakes_first)
{
    stop_both(true);
}

TEST(both_are_stopped_and_the_joiner_wakes_first)
{
    stop_both(false);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_host_is_killed),
        cmocka_unit_test(the_joiner_is_killed),
        cmocka_unit_test(the_host_is_stopped),
        cmocka_unit_test(the_joiner_is_stopped),
        cmocka_unit_test(a_host_whose_terminal_hangs_up_can_log_in_again),
        cmocka_unit_test(a_joiner_whose_terminal_falls_silent_can_log_in_again_beside_it),
        cmocka_unit_test(both_are_stopped_and_the_host_wakes_first),
        cmocka_unit_test(both_are_stopped_and_the_joiner_wakes_first),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
