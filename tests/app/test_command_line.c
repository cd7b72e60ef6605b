#include "base/numbers.h"
#include "support/check.h"
#include "support/piped.h"

#include <string.h>

static void assert_refused(int status, const char *const *command, const char *const *phrases)
{
    struct piped_result result = piped_run((struct piped_options){.command = command});
    assert_int_equal(result.status, status);
    assert_string_equal(result.out, "");
    assert_ptr_equal(strchr(result.err, '\n'), result.err + strlen(result.err) - 1);
    for (; *phrases; phrases++)
        if (!strstr(result.err, *phrases))
            fail_msg("'%s' is not in: %s", *phrases, result.err);
    piped_free(&result);
}

static void assert_prints(const struct sandbox *sandbox, const char *const *command, int status,
                          const char *phrase)
{
    struct piped_result result = piped_run((struct piped_options){.command = command, .sandbox = sandbox});
    assert_int_equal(result.status, status);
    if (!strstr(result.out, phrase))
        fail_msg("'%s' is not in: %s", phrase, result.out);
    piped_free(&result);
}

TEST(help_and_version_need_no_terminal)
{
    assert_prints(NULL, WORDS(PROGRAM, "--version"), 0, "megamania 0.3.0\n");
    assert_prints(NULL, WORDS(PROGRAM, "classic", "--help"), 0, "--max-kbps N");
}

TEST(a_usage_error_names_the_bad_word_and_the_valid_ones)
{
    assert_refused(2, WORDS(PROGRAM, "clasic"), WORDS("'clasic'", "classic"));
    assert_refused(2, WORDS(PROGRAM, "classic", "extra"), WORDS("'extra'", "one mode"));
    assert_refused(2, WORDS(PROGRAM, "--colour=8"), WORDS("'--colour=8'", "--color"));
    assert_refused(2, WORDS(PROGRAM, "-xy"), WORDS("'-xy'", "--help"));
    assert_refused(2, WORDS(PROGRAM, "--seed"), WORDS("--seed needs a value"));
    assert_refused(2, WORDS(PROGRAM, "--demo=1"), WORDS("--demo takes no value"));
    assert_refused(2, WORDS(PROGRAM, "--seed", "18446744073709551616"),
                   WORDS("'18446744073709551616'", "0 to 18446744073709551615"));
    assert_refused(2, WORDS(PROGRAM, "--seed", "-1"), WORDS("'-1'"));
    assert_refused(2, WORDS(PROGRAM, "classic", "--difficulty", "survival"),
                   WORDS("'survival'", "easy, normal or hard"));
    assert_refused(2, WORDS(PROGRAM, "classic", "--level", "100"), WORDS("'100'", "1 to 99"));
    assert_refused(2, WORDS(PROGRAM, "classic", "--level", "0"), WORDS("'0'", "1 to 99"));
    assert_refused(2, WORDS(PROGRAM, "classic", "--players", "2"), WORDS("'2'", "classic"));
    assert_refused(2, WORDS(PROGRAM, "--fps", "61"), WORDS("--fps", "'61'", "60"));
    assert_refused(2, WORDS(PROGRAM, "--color", "pink"), WORDS("'pink'", "256, 16, 8 or mono"));
    assert_refused(2, WORDS(PROGRAM, "--headless", "--scores"), WORDS("--scores and --headless"));
}

TEST(a_bad_word_is_shown_as_text)
{
    assert_refused(2, WORDS(PROGRAM, "\033[2J"), WORDS("'?[2J'"));
    assert_refused(2, WORDS(PROGRAM, "--glyphs", "a\033b"), WORDS("'a?b'"));
}

TEST(playing_without_a_terminal_or_with_a_missing_file_fails)
{
    assert_refused(1, WORDS(PROGRAM), WORDS("not a terminal"));
    assert_refused(1, WORDS(PROGRAM, "--print-config", "--config", "/no/such.ini"),
                   WORDS("/no/such.ini", "no such file"));
}

TEST(flags_beat_the_file_which_beats_the_defaults)
{
    const struct sandbox sandbox = sandbox_create();
    assert_prints(&sandbox, WORDS(PROGRAM, "--print-config"), 0, "fps = 60");
    sandbox_write(&sandbox, SANDBOX_CONFIG, "[display]\nfps = 30\n");
    assert_prints(&sandbox, WORDS(PROGRAM, "--print-config"), 0, "fps = 30");
    assert_prints(&sandbox, WORDS(PROGRAM, "--print-config", "--fps=20"), 0, "fps = 20");
    sandbox_write(&sandbox, SANDBOX_CONFIG, "[display]\ncolor = pink\nfps = 30\n");
    assert_prints(&sandbox, WORDS(PROGRAM, "--print-config"), 1, "fps = 30");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(help_and_version_need_no_terminal),
        cmocka_unit_test(a_usage_error_names_the_bad_word_and_the_valid_ones),
        cmocka_unit_test(a_bad_word_is_shown_as_text),
        cmocka_unit_test(playing_without_a_terminal_or_with_a_missing_file_fails),
        cmocka_unit_test(flags_beat_the_file_which_beats_the_defaults),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
