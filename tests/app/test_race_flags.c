/* --race, --challenge, --share and --speed, in the real program and without a terminal. */
#include "support/check.h"
#include "support/piped.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

static struct sandbox sandbox;
static struct path_text run;
static struct piped_result result;

/* Returns what it printed, on the stream that suits the status. That lasts until the next call. */
static const char *output_of(const char *const *command, const char *input, int status)
{
    piped_free(&result);
    result = piped_run((struct piped_options){.command = command, .sandbox = &sandbox, .input = input});
    if (result.status != status)
        fail_msg("status %d: %s", result.status, result.err);
    return status == 0 ? result.out : result.err;
}

static void assert_has(const char *text, const char *phrase)
{
    if (!strstr(text, phrase))
        fail_msg("'%s' is not in: %s", phrase, text);
}

struct code {
    char text[48];
};

static struct code verified_code(void)
{
    struct code code;
    const char *field = strstr(output_of(WORDS(PROGRAM, "--verify", run.text), NULL, 0), "\"challenge\":\"");
    assert_int_equal(sscanf(field, "\"challenge\":\"%40[0-9A-Z]\"", code.text), 1);
    return code;
}

static void record(const char *mode, const char *script)
{
    sandbox = sandbox_create();
    run = sandbox_path(&sandbox, "run.txt");
    output_of(
        WORDS(PROGRAM, mode, "--headless", "--seed", "77", "--difficulty", "easy", "--record", run.text),
        script, 0);
}

TEST(the_same_commands_draw_against_their_own_replay_and_its_code)
{
    static const char script[] = "2000 auto\n99999\n";
    record("classic", script);
    struct code code = verified_code();
    const char *out = output_of(WORDS(PROGRAM, "--race", run.text, "--headless"), script, 0);
    assert_has(out, "\"seed\":\"77\",\"difficulty\":\"easy\"");
    assert_has(out, "\"stage\":2,\"lead\":0");
    assert_has(out, "\"winner\":\"draw\",\"margin\":0}");

    char padded[64];
    for (char *letter = code.text; *letter != '\0'; letter++)
        *letter = (char)tolower(*letter);
    snprintf(padded, sizeof padded, "  %s\n", code.text);
    assert_has(output_of(WORDS(PROGRAM, "--challenge", padded, "--headless"), script, 0),
               "\"winner\":\"draw\"");
    assert_has(output_of(WORDS(PROGRAM, "--challenge", padded, "--headless"), "99999\n", 0),
               "\"winner\":\"rival\",\"margin\":-");
    assert_false(sandbox_has(&sandbox, ".local"));
}

TEST(a_game_whose_medals_go_by_time_is_raced_in_ticks)
{
    record("invaders", "200\n99999 auto\n");
    const char *out = output_of(WORDS(PROGRAM, "--race", run.text, "--headless"), "99999 auto\n", 0);
    assert_has(out, "\"lead_ticks\":");
    assert_has(out, "\"margin_ticks\":");
}

TEST(two_ships_and_a_heat_go_through_a_replay_and_its_code)
{
    static const char script[] = "1500 auto\n";
    record("overdrive", "");
    char *original = strdup(output_of(WORDS(PROGRAM, "overdrive", "--headless", "--players", "2", "--ship",
                                            "moth,lance", "--heat", "7", "--record", run.text),
                                      script, 0));
    const struct code code = verified_code();
    const char *last_state = strstr(strstr(original, "\"tick\":1500"), "\"field\"");
    assert_has(output_of(WORDS(PROGRAM, "--race", run.text, "--headless"), script, 0), last_state);
    assert_has(output_of(WORDS(PROGRAM, "--challenge", code.text, "--headless"), script, 0), last_state);
    assert_has(result.out, "\"heat\":7");
    free(original);
}

TEST(a_race_is_marked_in_its_replay_and_counts_as_a_seeded_run_does)
{
    record("reef", "300 fire\n");
    const struct path_text second = sandbox_path(&sandbox, "second.txt");
    output_of(WORDS(PROGRAM, "--race", run.text, "--headless", "--record", second.text), "60 up\n", 0);
    const char *out = output_of(WORDS(PROGRAM, "--verify", second.text), NULL, 0);
    assert_has(out, "\"ranked\":true");
    assert_has(out, "\"raced\":true");
    assert_has(output_of(WORDS(PROGRAM, "--race", run.text, "--headless", "--record", run.text), "1\n", 1),
               "is the replay itself");
}

TEST(bad_codes_files_and_company_are_refused_with_their_cause)
{
    record("classic", "300 fire\n");
    const struct code good = verified_code();
    struct code typo = good;
    typo.text[7] = typo.text[7] == 'A' ? 'B' : 'A';
    assert_has(output_of(WORDS(PROGRAM, "--challenge", typo.text), NULL, 2), "has a typo");
    assert_has(output_of(WORDS(PROGRAM, "--challenge", "N123452838"), NULL, 2), "newer version");
    assert_has(output_of(WORDS(PROGRAM, "--challenge", ""), NULL, 2), "not a challenge code");
    assert_has(output_of(WORDS(PROGRAM, "--challenge", good.text, "--seed", "1"), NULL, 2), "--seed");
    assert_has(output_of(WORDS(PROGRAM, "--challenge", good.text, "--race", run.text), NULL, 2), "together");
    assert_has(output_of(WORDS(PROGRAM, "reef", "--race", run.text), NULL, 2), "names its own mode");
    assert_has(output_of(WORDS(PROGRAM, "--race", "nowhere"), NULL, 1), "nowhere: cannot be read");
    sandbox_write(&sandbox, "run.txt", "hello\n");
    assert_has(output_of(WORDS(PROGRAM, "--race", run.text), NULL, 1), "not a replay");
    assert_has(output_of(WORDS(PROGRAM, "--share", run.text), NULL, 1), "not a replay");
    assert_has(output_of(WORDS(PROGRAM, "--share"), NULL, 1), "no daily run");
    assert_has(output_of(WORDS(PROGRAM, "--speed", "49"), NULL, 2), "from 50 to 100");
    assert_has(output_of(WORDS(PROGRAM, "--speed", "101"), NULL, 2), "from 50 to 100");
    assert_has(output_of(WORDS(PROGRAM, "--speed", "50", "--host"), NULL, 2), "together");
}

TEST(the_shared_text_ends_in_the_code_and_is_itself_a_challenge)
{
    char ending[80];
    record("mothership", "900 fire\n");
    snprintf(ending, sizeof ending, "\nmegamania --challenge %s\n", verified_code().text);
    char *text = strdup(output_of(WORDS(PROGRAM, "--share", run.text), NULL, 0));
    assert_has(text, "Megamania: Mothership, easy\n");
    assert_string_equal(text + strlen(text) - strlen(ending), ending);
    assert_has(output_of(WORDS(PROGRAM, "--challenge", text, "--headless"), "", 0), "\"seed\":\"77\"");
    free(text);
}

TEST(speed_marks_the_replay_and_changes_no_rule)
{
    static const char script[] = "600 fire left:f0\n";
    record("classic", script);
    char *usual = strdup(result.out);
    assert_string_equal(output_of(WORDS(PROGRAM, "--headless", "--seed", "77", "--difficulty", "easy",
                                        "--speed", "55", "--record", run.text),
                                  script, 0),
                        usual);
    free(usual);
    const char *out = output_of(WORDS(PROGRAM, "--verify", run.text), NULL, 0);
    assert_has(out, "\"ranked\":false");
    assert_has(out, "\"speed\":55");
    assert_has(output_of(WORDS(PROGRAM, "--share", run.text), NULL, 0), "55% speed");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_same_commands_draw_against_their_own_replay_and_its_code),
        cmocka_unit_test(a_game_whose_medals_go_by_time_is_raced_in_ticks),
        cmocka_unit_test(two_ships_and_a_heat_go_through_a_replay_and_its_code),
        cmocka_unit_test(a_race_is_marked_in_its_replay_and_counts_as_a_seeded_run_does),
        cmocka_unit_test(bad_codes_files_and_company_are_refused_with_their_cause),
        cmocka_unit_test(the_shared_text_ends_in_the_code_and_is_itself_a_challenge),
        cmocka_unit_test(speed_marks_the_replay_and_changes_no_rule),
    };
    const int failed = cmocka_run_group_tests(tests, NULL, NULL);
    piped_free(&result);
    return failed;
}
