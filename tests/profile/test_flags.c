/* --scores --json and --daily, in the real binary. */
#include "profile/rig.h"
#include "support/piped.h"

#include <string.h>

static void assert_says(const char *const *command, int status, const char *phrase)
{
    struct piped_result result = piped_run((struct piped_options){.command = command, .sandbox = rig_home()});
    const char *said = status == 0 ? result.out : result.err;
    assert_int_equal(result.status, status);
    if (!strstr(said, phrase))
        fail_msg("'%s' is not in: %s", phrase, said);
    piped_free(&result);
}

TEST(json_gives_all_of_each_entry_and_null_for_what_it_lacks)
{
    char expected[1024];
    rig_new_home();
    assert_says(WORDS(PROGRAM, "--scores", "--json"), 0, "[]\n");
    sandbox_write(rig_home(), ".local/share/megamania/replays/reef-41.replay", "");
    sandbox_write(rig_home(), SANDBOX_SCORES,
                  "[megamania]\nformat = scores\nversion = 2\n[reef.hard.2]\n"
                  "entry = 900 130 2031-05-04 18446744073709551615 3 won 41 \"%22A\\\" \"=B\"\n"
                  "entry = 800 60 2031-05-03 2 0 unknown 0 \"C\"\n[end]\n");
    snprintf(
        expected, sizeof expected,
        "[\n{\"mode\":\"reef\",\"difficulty\":\"hard\",\"players\":2,\"daily\":null,\"rank\":1,"
        "\"name\":\"\\\"A\\\\\",\"partner\":\"=B\",\"score\":900,\"ticks\":130,\"seconds\":2,"
        "\"date\":\"2031-05-04\",\"level\":3,\"outcome\":\"won\",\"run\":\"18446744073709551615\","
        "\"replay\":\"%s/.local/share/megamania/replays/reef-41.replay\",\"rules\":1,"
        "\"ship\":null,\"partner_ship\":null,\"heat\":0,\"guest\":false,\"sent\":false},\n"
        "{\"mode\":\"reef\",\"difficulty\":\"hard\",\"players\":2,\"daily\":null,\"rank\":2,"
        "\"name\":\"C\",\"partner\":null,\"score\":800,\"ticks\":60,\"seconds\":1,"
        "\"date\":\"2031-05-03\",\"level\":null,\"outcome\":null,\"run\":\"2\",\"replay\":null,\"rules\":1,"
        "\"ship\":null,\"partner_ship\":null,\"heat\":0,\"guest\":false,\"sent\":false}\n]\n",
        rig_home()->home);
    assert_says(WORDS(PROGRAM, "--scores", "--json"), 0, expected);
    assert_says(WORDS(PROGRAM, "classic", "--scores", "--json"), 0, "[]\n");
    assert_says(WORDS(PROGRAM, "--json"), 2, "--json goes with --scores");
}

TEST(a_headless_daily_run_has_the_days_seed)
{
    char expected[128];
    rig_new_home();
    snprintf(expected, sizeof expected,
             "\"seed\":\"%llu\",\"difficulty\":\"normal\",\"players\":1,\"daily\":\"2032-02-29\"",
             (unsigned long long)mode_find("overdrive")->daily->seed(20320229));
    assert_says(WORDS(PROGRAM, "--daily=2032-02-29", "--headless"), 0, expected);
    assert_says(WORDS(PROGRAM, "overdrive", "--daily", "--headless"), 0, "\"daily\":\"2");
}

TEST(a_daily_run_refuses_what_would_change_it)
{
    rig_new_home();
    assert_says(WORDS(PROGRAM, "--daily=2031-02-29"), 2, "'2031-02-29' is not a day");
    assert_says(WORDS(PROGRAM, "--daily", "2031-02-28"), 2, "--daily=2031-02-28");
    assert_says(WORDS(PROGRAM, "classic", "--daily"), 2, "classic has no daily run");
    assert_says(WORDS(PROGRAM, "--daily", "--seed", "1"), 2, "--daily and --seed");
    assert_says(WORDS(PROGRAM, "--daily", "--level", "2"), 2, "--daily and --level");
    assert_says(WORDS(PROGRAM, "--daily", "--players", "2"), 2, "--daily and --players");
    assert_says(WORDS(PROGRAM, "--daily", "--difficulty", "easy"), 2, "--daily and --difficulty");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(json_gives_all_of_each_entry_and_null_for_what_it_lacks),
        cmocka_unit_test(a_headless_daily_run_has_the_days_seed),
        cmocka_unit_test(a_daily_run_refuses_what_would_change_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
