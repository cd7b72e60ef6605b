/* The test terminal itself, against the shell: a check that cannot fail would prove nothing of the game. */
#include "support/check.h"
#include "support/piped.h"
#include "support/relay.h"
#include "support/sshd.h"
#include "support/terminal.h"

#include <signal.h>

static struct terminal *open_script(const char *script, struct terminal_options options)
{
    options.command = WORDS("sh", "-c", script);
    return terminal_open(options);
}

TEST(pipes_carry_input_output_and_status)
{
    struct piped_result result = piped_run((struct piped_options){
        .command = WORDS("sh", "-c", "cat; echo $A-$LANG >&2; exit 3"),
        .environment = WORDS("A=1", "LANG"),
        .input = "hello",
    });
    assert_int_equal(result.status, 3);
    assert_string_equal(result.out, "hello");
    assert_string_equal(result.err, "1-\n");
    piped_free(&result);
}

TEST(text_numbers_and_colours_are_read)
{
    struct terminal *terminal = open_script(
        "printf ' SCORE 0120\\n  BEST\\n  -4500\\n\\033[38;5;208m ▄▄\\033[m'", (struct terminal_options){0});
    assert_int_equal(terminal_await_exit(terminal), 0);
    assert_int_equal(terminal_score(terminal), 120);
    assert_int_equal(terminal_number(terminal, "BEST"), -4500);
    assert_int_equal(terminal_find_text(terminal, "BEST").area.left, 2);
    const struct sighting orange = terminal_find_ink(terminal, INK_ORANGE, terminal_whole(terminal));
    assert_int_equal(orange.count, 2);
    assert_int_equal(orange.row, 3);
    assert_string_equal(terminal_left_behind(terminal), "");
    terminal_close(terminal);
}

TEST(all_that_is_left_behind_is_named)
{
    struct terminal *terminal =
        open_script("stty -echo; printf '\\033[?25l\\033[?1000;1006h\\033=\\033[>1u\\033]2;x\\007\\033[31m'",
                    (struct terminal_options){.kitty = true});
    terminal_await_exit(terminal);
    terminal_type(terminal, "a");
    assert_string_equal(terminal_left_behind(terminal),
                        "mode 25; mode 1000; mode 1006; keypad; keyboard protocol; title; colours; termios; "
                        "unread input; ");
    terminal_close(terminal);
}

TEST(a_frame_is_shown_only_when_whole)
{
    struct terminal *terminal = open_script("printf 'one\\033[?2026htwo'; read line; printf '\\033[?2026l'",
                                            (struct terminal_options){0});
    terminal_await(terminal, "one");
    assert_false(terminal_shows(terminal, "two"));
    terminal_tap(terminal, K_ENTER);
    terminal_await(terminal, "two");
    assert_int_equal(terminal_traffic(terminal).frames, 1);
    terminal_close(terminal);
}

TEST(keys_follow_the_protocol_in_force)
{
    static const char script[] = "printf '\\033[>31uready'; read line";
    struct terminal *legacy = open_script(script, (struct terminal_options){0});
    terminal_await(legacy, "ready");
    terminal_press(legacy, K_LEFT);
    terminal_await(legacy, "^[[D^[[D^[[D");
    terminal_close(legacy);

    struct terminal *kitty = open_script(script, (struct terminal_options){.kitty = true});
    terminal_await(kitty, "ready");
    terminal_type(kitty, "A");
    terminal_await(kitty, "^[[97:65;2:1;65u^[[97:65;2:3u");
    terminal_close(kitty);
}

TEST(job_control_stops_and_continues)
{
    struct terminal *terminal =
        open_script("echo ready; read line; exit 7", (struct terminal_options){.job_control = true});
    terminal_await(terminal, "ready");
    terminal_tap_with_ctrl(terminal, 'z');
    TERMINAL_AWAIT(terminal, terminal_is_stopped(terminal));
    terminal_foreground(terminal);
    terminal_tap(terminal, K_ENTER);
    assert_int_equal(terminal_await_exit(terminal), 7);
    terminal_close(terminal);
}

TEST(hanging_up_signals_the_program)
{
    struct terminal *terminal = open_script("echo ready; exec sleep 100", (struct terminal_options){0});
    terminal_await(terminal, "ready");
    terminal_hang_up(terminal);
    assert_int_equal(terminal_await_exit(terminal), 128 + SIGHUP);
    terminal_close(terminal);
}

TEST(a_sanitizer_report_is_noticed)
{
    const struct sandbox sandbox = sandbox_create();
    assert_false(sandbox_print_reports(&sandbox, "", 0));
    sandbox_write(&sandbox, "sanitizer.1", "");
    assert_true(sandbox_print_reports(&sandbox, "", 0));
}

TEST(ssh_reaches_the_sandbox_no_faster_than_the_link)
{
    const struct sandbox sandbox = sandbox_create();
    struct sshd sshd = sshd_start(&sandbox, "");
    struct listener relay = relay_start(sshd.listener.port, (struct slow_link){800000, 0.01});
    sshd_route_through(&sshd, relay.port);
    const double start = stopwatch_now();
    struct terminal *terminal = terminal_open((struct terminal_options){
        .command = SSH_WORDS(&sshd, "-t", SSH_HOST, "printf '%100000s\\n' .; echo $HOME")});
    assert_int_equal(terminal_await_exit(terminal), 0);
    assert_true(stopwatch_now() - start >= 1);
    TERMINAL_ASSERT(terminal, terminal_shows(terminal, sandbox.home));
    terminal_close(terminal);
    listener_stop(&relay);
    sshd_stop(&sshd);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(pipes_carry_input_output_and_status),
        cmocka_unit_test(text_numbers_and_colours_are_read),
        cmocka_unit_test(all_that_is_left_behind_is_named),
        cmocka_unit_test(a_frame_is_shown_only_when_whole),
        cmocka_unit_test(keys_follow_the_protocol_in_force),
        cmocka_unit_test(job_control_stops_and_continues),
        cmocka_unit_test(hanging_up_signals_the_program),
        cmocka_unit_test(a_sanitizer_report_is_noticed),
        cmocka_unit_test(ssh_reaches_the_sandbox_no_faster_than_the_link),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
