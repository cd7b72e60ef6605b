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

/* Returns the score, with the game paused again. */
static int32_t assert_run_goes_on(void)
{
    terminal_await(pair.host, "Bob is here");
    terminal_await(pair.joiner, "Ada is here");
    terminal_tap(pair.host, K_ENTER);
    await_motion(pair.joiner);
    return pair_agree(pair.joiner, &pair.host, 1);
}

static void resume(void)
{
    terminal_tap(pair.joiner, 'p');
    terminal_await_gone(pair.host, "PAUSED");
    terminal_await_gone(pair.joiner, "PAUSED");
}

static void assert_run_counts(int32_t score)
{
    playing_quit(pair.joiner);
    playing_quit(pair.host);
    assert_int_equal(assert_one_entry(&pair.home, "\"Ada\" \"Bob\""), score);
}

TEST(a_player_whose_terminal_falls_silent_or_hangs_up_can_log_in_again)
{
    pair_start();
    struct terminal *silent = pair.joiner;
    terminal_set_reading(silent, false);
    terminal_await(pair.host, "CUT OFF from Bob");
    pair.joiner = pair_login("Bob", WORDS(PROGRAM, "--join", "--sound=off"), 80, 24);
    assert_run_goes_on();
    resume();

    terminal_hang_up(pair.host);
    terminal_await(pair.joiner, "CUT OFF from Ada");
    terminal_await_exit(pair.host);
    terminal_close(pair.host);
    pair.host = pair_login("Ada", WORDS(PROGRAM, "--join", "--sound=off"), 80, 24);
    assert_run_counts(assert_run_goes_on());

    const struct file_text before = sandbox_read(&pair.home, SANDBOX_SCORES);
    terminal_hang_up(silent);
    terminal_await_exit(silent);
    terminal_close(silent);
    assert_string_equal(sandbox_read(&pair.home, SANDBOX_SCORES).text, before.text);
}

static int32_t stop_both(struct terminal *wakes_first, struct terminal *wakes_second)
{
    terminal_signal(pair.host, SIGSTOP);
    terminal_signal(pair.joiner, SIGSTOP);
    terminals_run(1.5);
    terminal_signal(wakes_first, SIGCONT);
    terminals_run(0.3);
    terminal_signal(wakes_second, SIGCONT);
    return assert_run_goes_on();
}

TEST(both_are_stopped_and_either_wakes_first)
{
    pair_start();
    stop_both(pair.host, pair.joiner);
    resume();
    assert_run_counts(stop_both(pair.joiner, pair.host));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_host_is_killed),
        cmocka_unit_test(the_joiner_is_killed),
        cmocka_unit_test(the_host_is_stopped),
        cmocka_unit_test(the_joiner_is_stopped),
        cmocka_unit_test(a_player_whose_terminal_falls_silent_or_hangs_up_can_log_in_again),
        cmocka_unit_test(both_are_stopped_and_either_wakes_first),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
