/* --record, --verify and --cast, in the real program and without a terminal. */
#include "support/check.h"
#include "support/piped.h"

#include <string.h>

static struct sandbox sandbox;
static struct path_text run;

static void expect(const char *const *command, const char *input, int status, const char *const *phrases)
{
    struct piped_result result =
        piped_run((struct piped_options){.command = command, .sandbox = &sandbox, .input = input});
    if (result.status != status)
        fail_msg("status %d: %s", result.status, result.err);
    for (; *phrases; phrases++)
        if (!strstr(result.out, *phrases) && !strstr(result.err, *phrases))
            fail_msg("'%s' is not in: %s%s", *phrases, result.out, result.err);
    piped_free(&result);
}

static void record(const char *script, int status)
{
    sandbox = sandbox_create();
    run = sandbox_path(&sandbox, "run.txt");
    expect(WORDS(PROGRAM, "classic", "--headless", "--seed", "18446744073709551615", "--record", run.text),
           script, status, WORDS("\"tick\":0"));
}

TEST(a_headless_run_verifies_with_the_score_of_its_last_reply)
{
    record("200 fire\n95 left:f00 fire:8\n30 aim=900,0 fire\n", 0);
    struct piped_result result = piped_run(
        (struct piped_options){.command = WORDS(PROGRAM, "--headless", "--seed", "18446744073709551615"),
                               .input = "200 fire\n95 left:f00 fire:8\n30 aim=900,0 fire\n"});
    char *score = strstr(strstr(result.out, "\"tick\":325"), "\"score\":");
    score[strcspn(score, ",") + 1] = '\0';
    assert_string_not_equal(score, "\"score\":0,");
    expect(WORDS(PROGRAM, "--verify", run.text), NULL, 0,
           WORDS("\"valid\":true,\"mode\":\"classic\",\"difficulty\":\"normal\",\"players\":1,",
                 "\"seed\":\"18446744073709551615\",\"rules\":1,\"ticks\":325,", score,
                 "\"status\":\"playing\"", "\"ranked\":true"));
    piped_free(&result);
    assert_false(sandbox_has(&sandbox, ".local"));
}

TEST(the_autopilot_is_marked_and_a_bad_line_loses_nothing)
{
    record("30 fire\n1 auto\n5 jump\n", 2);
    expect(WORDS(PROGRAM, "--verify", run.text), NULL, 0,
           WORDS("\"ticks\":31,", "\"ranked\":false,\"autopilot\":true"));
}

TEST(each_file_gets_a_line_and_any_invalid_one_fails)
{
    record("", 0);
    expect(
        WORDS(PROGRAM, "--verify", "no \"such\"\033", run.text, "--verify", "/", "--", "--x"), NULL, 1,
        WORDS("{\"file\":\"no \\\"such\\\"\\u001b\",\"valid\":false,\"error\":\"cannot be read: No such file",
              "run.txt\",\"valid\":true", "{\"file\":\"/\",\"valid\":false", "{\"file\":\"--x\""));
}

TEST(a_file_that_cannot_be_used_is_named_before_anything_starts)
{
    record("9\n", 0);
    expect(WORDS(PROGRAM, "--record", "/no/such/run.txt"), NULL, 1,
           WORDS("/no/such/run.txt: cannot be written"));
    expect(WORDS(PROGRAM, "--headless", "--record", sandbox.home), "", 1, WORDS("Is a directory"));
    expect(WORDS(PROGRAM, "--headless", "--record", "/dev/full"), "", 1, WORDS("No space left"));
    expect(WORDS(PROGRAM, "--replay", "Makefile"), NULL, 1, WORDS("Makefile: line", "not a replay"));
    expect(WORDS(PROGRAM, "--replay", run.text, "--cast", "/dev/full"), NULL, 1, WORDS("No space left"));
    expect(WORDS(PROGRAM, "--replay", run.text, "--cast", run.text), NULL, 1, WORDS("the replay itself"));
    expect(WORDS(PROGRAM, "--record", run.text), NULL, 1, WORDS("not a terminal"));
    expect(WORDS(PROGRAM, "--verify", run.text), NULL, 0, WORDS("\"ticks\":9,"));
}

TEST(flags_that_do_not_go_together_are_refused)
{
    sandbox = sandbox_create();
    expect(WORDS(PROGRAM, "--cast", "a"), NULL, 2, WORDS("--cast needs --replay"));
    expect(WORDS(PROGRAM, "--replay", "a", "--size", "80x24"), NULL, 2, WORDS("--size needs --cast"));
    expect(WORDS(PROGRAM, "--replay", "a", "--cast", "b", "--size", "39x24"), NULL, 2,
           WORDS("'39x24'", "40x16"));
    expect(WORDS(PROGRAM, "--replay", "a", "--cast", "b", "--size", "80"), NULL, 2,
           WORDS("'80'", "COLUMNSxROWS"));
    expect(WORDS(PROGRAM, "reef", "--replay", "a"), NULL, 2, WORDS("'reef'", "its own mode"));
    expect(WORDS(PROGRAM, "--replay", "a", "--verify", "b"), NULL, 2, WORDS("--replay and --verify"));
    expect(WORDS(PROGRAM, "--record", "a", "--kiosk"), NULL, 2, WORDS("--record and --kiosk"));
    expect(WORDS(PROGRAM, "--record="), NULL, 2, WORDS("needs the name of a file"));
    expect(WORDS(PROGRAM, "--verify"), NULL, 2, WORDS("--verify needs a value"));
}

TEST(a_cast_needs_no_terminal_and_takes_a_size)
{
    record("20 fire\n", 0);
    struct piped_result result = piped_run(
        (struct piped_options){.command = WORDS(PROGRAM, "--replay", run.text, "--cast",
                                                sandbox_path(&sandbox, "run.cast").text, "--size", "120x40"),
                               .environment = WORDS("TERM", "LANG", "LC_ALL=C"),
                               .sandbox = &sandbox});
    assert_int_equal(result.status, 0);
    assert_string_equal(result.out, "");
    const struct file_text cast = sandbox_read(&sandbox, "run.cast");
    assert_ptr_equal(strstr(cast.text, "{\"version\": 2, \"width\": 120, \"height\": 40,"), cast.text);
    assert_true(strstr(cast.text, "▀") && strstr(cast.text, "38;5;"));
    assert_false(sandbox_has(&sandbox, ".local"));
    piped_free(&result);
}

TEST(a_replay_that_does_not_fit_is_named_and_leaves_the_old_one)
{
    static const char limited[] = "ulimit -f 8; exec \"$0\" --headless --seed 1 --record \"$1\"";
    record("200 fire\n", 0);
    expect(WORDS("sh", "-c", limited, PROGRAM, run.text), "30000 auto\n", 1,
           WORDS("run.txt: cannot be written: File too large"));
    expect(WORDS(PROGRAM, "--verify", run.text), NULL, 0, WORDS("\"ticks\":200,"));
    expect(WORDS("sh", "-c", limited, PROGRAM, run.text), "9 fire\n", 0, WORDS("\"tick\":9,"));
    expect(WORDS(PROGRAM, "--verify", run.text), NULL, 0, WORDS("\"ticks\":9,"));
}

/* The script has the program as $0, and the recorded run as $1. */
static void expect_of_shell(const char *script, int status, const char *phrase)
{
    expect(WORDS("sh", "-c", script, PROGRAM, run.text), NULL, status, WORDS(phrase));
}

static void assert_run_has(const char *ticks)
{
    expect(WORDS(PROGRAM, "--verify", run.text), NULL, 0, WORDS(ticks));
    expect_of_shell("ls \"${1%/*}\" | grep partial || echo clean", 0, "clean");
}

TEST(a_run_of_no_ticks_replaces_no_replay)
{
    record("200 fire\n", 0);
    expect(WORDS(PROGRAM, "--headless", "--record", run.text), "bogus\n", 2, WORDS("line 1"));
    assert_run_has("\"ticks\":200,");
    expect(WORDS(PROGRAM, "--headless", "--record", run.text), "", 1, WORDS("nothing was played"));
    assert_run_has("\"ticks\":200,");
}

TEST(a_cast_that_does_not_fit_leaves_the_old_one)
{
    record("200 fire\n", 0);
    expect_of_shell("\"$0\" --replay \"$1\" --cast \"$1.cast\" && cp \"$1.cast\" \"$1.old\"", 0, "");
    expect_of_shell("ulimit -f 8; \"$0\" --replay \"$1\" --cast \"$1.cast\"", 1, "cannot be written");
    expect_of_shell("cmp \"$1.cast\" \"$1.old\"", 0, "");
    expect_of_shell("ulimit -f 8; \"$0\" --replay \"$1\" --cast \"$1.new\"", 1, "cannot be written");
    assert_false(sandbox_has(&sandbox, "run.txt.new"));
    assert_run_has("\"ticks\":200,");
}

TEST(no_flag_replaces_a_file_that_is_being_read_or_is_of_another_kind)
{
    record("9\n", 0);
    expect_of_shell("ln -s \"$1\" \"$1.link\"; \"$0\" --replay \"$1\" --record \"$1.link\"", 1,
                    "is the replay itself");
    expect_of_shell(": >\"$1.ini\"; \"$0\" --config \"$1.ini\" --record \"$1.ini\"", 1,
                    "is the settings file");
    sandbox_write(&sandbox, "notes", "my notes\n");
    const struct path_text notes = sandbox_path(&sandbox, "notes");
    expect(WORDS(PROGRAM, "--headless", "--record", notes.text), "9\n", 1, WORDS("is not a replay"));
    expect(WORDS(PROGRAM, "--replay", run.text, "--cast", notes.text), NULL, 1, WORDS("is not a cast"));
    assert_string_equal(sandbox_read(&sandbox, "notes").text, "my notes\n");
}

TEST(pipes_links_empty_files_and_standard_output_are_written)
{
    record("9\n", 0);
    expect_of_shell("\"$0\" --replay \"$1\" --cast /dev/stdout | cat", 0, "\"width\": 80");
    expect_of_shell("{ echo 3 | \"$0\" --headless --record /dev/stdout; } >\"$1.out\"; sed -n 3p \"$1.out\"",
                    0, "megamania replay 1");
    expect_of_shell(
        ": >\"$1.open\"; { echo 4 | \"$0\" --headless --record \"$1.open\"; cat <&3; } 3<\"$1.open\"", 0,
        "ticks 4");
    expect_of_shell("ln -s \"$1.later\" \"$1.loose\"; echo 5 | \"$0\" --headless --record \"$1.loose\"; "
                    "cat \"$1.later\"",
                    0, "ticks 5");
    expect_of_shell("chmod 640 \"$1\"; ln -s \"$1\" \"$1.link\"; "
                    "echo 6 | \"$0\" --headless --record \"$1.link\" && ls -l \"$1\"",
                    0, "-rw-r-----");
    assert_run_has("\"ticks\":6,");
}

TEST(a_headless_run_that_is_cut_off_leaves_its_replay_so_far)
{
    record("", 0);
    expect_of_shell("yes 1 | { \"$0\" --headless --record \"$1\"; echo \"status $?\" >&2; } | head -n 5; "
                    "\"$0\" --verify \"$1\" | grep -v '\"ticks\":[0-3],'",
                    0, "status 141");
    expect_of_shell(
        "mkfifo \"$1.in\" \"$1.out\"; \"$0\" --headless --record \"$1\" <\"$1.in\" >\"$1.out\" & "
        "exec 3>\"$1.in\" 4<\"$1.out\"; echo 77 >&3; read -r a <&4; read -r a <&4; kill $!; wait $!",
        143, "");
    assert_run_has("\"ticks\":77,");
}

TEST(too_little_memory_is_an_error_and_no_verdict)
{
    static const char sweep[] =
        "for kib in $(seq 8000 500 120000); do (ulimit -v $kib; \"$0\" --verify \"$1\"; echo \"status $?\") "
        "2>&1; done | sort -u";
    /* The sanitizers cannot start under a limit on address space. */
    if (strstr(PROGRAM, "sanitize"))
        skip();
    record("9000 auto\n", 0);
    struct piped_result result =
        piped_run((struct piped_options){.command = WORDS("sh", "-c", sweep, PROGRAM, run.text)});
    assert_null(strstr(result.out, "\"valid\":false"));
    assert_null(strstr(result.out, "status 1\n"));
    assert_non_null(strstr(result.out, "run.txt: not checked: "));
    assert_true(strstr(result.out, "status 3\n") && strstr(result.out, "\"valid\":true"));
    piped_free(&result);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_headless_run_verifies_with_the_score_of_its_last_reply),
        cmocka_unit_test(the_autopilot_is_marked_and_a_bad_line_loses_nothing),
        cmocka_unit_test(each_file_gets_a_line_and_any_invalid_one_fails),
        cmocka_unit_test(a_file_that_cannot_be_used_is_named_before_anything_starts),
        cmocka_unit_test(a_replay_that_does_not_fit_is_named_and_leaves_the_old_one),
        cmocka_unit_test(flags_that_do_not_go_together_are_refused),
        cmocka_unit_test(a_cast_needs_no_terminal_and_takes_a_size),
        cmocka_unit_test(a_run_of_no_ticks_replaces_no_replay),
        cmocka_unit_test(a_cast_that_does_not_fit_leaves_the_old_one),
        cmocka_unit_test(no_flag_replaces_a_file_that_is_being_read_or_is_of_another_kind),
        cmocka_unit_test(pipes_links_empty_files_and_standard_output_are_written),
        cmocka_unit_test(a_headless_run_that_is_cut_off_leaves_its_replay_so_far),
        cmocka_unit_test(too_little_memory_is_an_error_and_no_verdict),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
