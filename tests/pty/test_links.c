/* Terminals and links that are silent, stuck, slow or gone. */
#include "support/check.h"
#include "support/playing.h"
#include "support/relay.h"
#include "support/sshd.h"

#include <signal.h>
#include <stdlib.h>

TEST(a_terminal_that_never_answers_plays_on)
{
    struct terminal *terminal = playing_open((struct terminal_options){.never_answers = true});
    const size_t asked = terminal_traffic(terminal).questions;
    terminal_await_frames(terminal, 120);
    TERMINAL_ASSERT(terminal, terminal_traffic(terminal).questions > asked);
    terminal_press(terminal, K_LEFT);
    PLAYING_AWAIT(terminal, K_LEFT, ship_is_between(terminal, 0, 35) && terminal_score(terminal) >= 100);
    terminal_release(terminal, K_LEFT);
    playing_quit(terminal);
}

TEST(a_terminal_that_stops_reading_pauses_the_game_and_cannot_hold_it)
{
    struct terminal *patient = playing_open((struct terminal_options){0});
    /* Unpaced and large, this one fills the pty. */
    struct terminal *doomed =
        playing_open((struct terminal_options){.never_answers = true, .columns = 200, .rows = 50});
    terminal_set_reading(patient, false);
    terminal_set_reading(doomed, false);
    terminals_run(6);

    terminal_signal(doomed, SIGTERM);
    assert_int_equal(terminal_await_exit(doomed), 128 + SIGTERM);
    terminal_close(doomed);

    terminal_set_reading(patient, true);
    terminal_await(patient, "PAUSED");
    terminal_tap(patient, 'p');
    terminal_await_gone(patient, "PAUSED");
    terminal_await_frames(patient, 30);
    playing_quit(patient);
}

TEST(a_dropped_connection_leaves_no_process)
{
    const struct sandbox sandbox = sandbox_create();
    struct sshd sshd = sshd_start(&sandbox, "");
    struct listener relay = relay_start(sshd.listener.port, (struct slow_link){256000, 0.04});
    sshd_route_through(&sshd, relay.port);
    const struct path_text program = full_path(PROGRAM);
    char command[512];
    snprintf(command, sizeof command, "echo $$ >$HOME/pid; exec '%s' classic", program.text);
    struct terminal *terminal =
        playing_open((struct terminal_options){.command = SSH_WORDS(&sshd, "-Ct", SSH_HOST, command)});
    PLAYING_AWAIT(terminal, K_NONE, terminal_score(terminal) >= 100);
    const struct file_text written = sandbox_read(&sandbox, "pid");
    const pid_t game = (pid_t)strtol(written.text, NULL, 10);
    assert_true(session_size(game) > 0);

    listener_stop(&relay);
    terminal_await_exit(terminal);
    TERMINAL_AWAIT(terminal, session_size(game) == 0);
    terminal_close(terminal);
    sshd_stop(&sshd);
    assert_false(sandbox_print_reports(&sandbox, "", 0));
}

/* A game that ran a tick a frame would fall many times behind, which no load on the machine explains. */
TEST(caps_on_output_hold_and_do_not_slow_the_game)
{
    enum { GOAL = 1000, FPS = 5, KILOBITS = 32, FIRST_SCREEN_BYTES = 10000 };
    const double start = stopwatch_now();
    struct terminal *free_running =
        terminal_open((struct terminal_options){.command = CLASSIC_WORDS("--demo")});
    struct terminal *few_frames =
        terminal_open((struct terminal_options){.command = CLASSIC_WORDS("--demo", "--fps=5")});
    struct terminal *few_bytes =
        terminal_open((struct terminal_options){.command = CLASSIC_WORDS("--demo", "--max-kbps=32")});
    TERMINAL_AWAIT(free_running, terminal_score(free_running) >= GOAL);
    const double usual = stopwatch_now() - start;
    TERMINAL_AWAIT(few_frames, terminal_score(few_frames) >= GOAL);
    TERMINAL_AWAIT(few_bytes, terminal_score(few_bytes) >= GOAL);
    const double capped = stopwatch_now() - start;

    assert_true(capped < 2 * usual + 2);
    assert_in_range(terminal_traffic(few_frames).frames, 1, (size_t)(capped * FPS) + 2);
    assert_in_range(terminal_traffic(few_bytes).length, 1,
                    (size_t)(capped * KILOBITS * 1000 / 8) + FIRST_SCREEN_BYTES);
    playing_quit(free_running);
    playing_quit(few_frames);
    playing_quit(few_bytes);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_terminal_that_never_answers_plays_on),
        cmocka_unit_test(a_terminal_that_stops_reading_pauses_the_game_and_cannot_hold_it),
        cmocka_unit_test(a_dropped_connection_leaves_no_process),
        cmocka_unit_test(caps_on_output_hold_and_do_not_slow_the_game),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
