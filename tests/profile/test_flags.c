/* --scores --json, --daily, --ship, --heat and --rules, in the real binary. */
#include "profile/rig.h"
#include "support/piped.h"

#include <string.h>

TEST(json_gives_all_of_each_entry_and_null_for_what_it_lacks)
{
    char expected[1024];
    rig_new_home();
    rig_assert_says(WORDS(PROGRAM, "--scores", "--json"), 0, "[]\n");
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
    rig_assert_says(WORDS(PROGRAM, "--scores", "--json"), 0, expected);
    rig_assert_says(WORDS(PROGRAM, "classic", "--scores", "--json"), 0, "[]\n");
    rig_assert_says(WORDS(PROGRAM, "--json"), 2, "--json needs --scores");
}

TEST(a_headless_daily_run_has_the_days_seed)
{
    char expected[128];
    rig_new_home();
    snprintf(expected, sizeof expected,
             "\"seed\":\"%llu\",\"difficulty\":\"normal\",\"players\":1,\"daily\":\"2032-02-29\"",
             (unsigned long long)mode_find("overdrive")->daily->seed(20320229));
    rig_assert_says(WORDS(PROGRAM, "--daily=2032-02-29", "--headless"), 0, expected);
    rig_assert_says(WORDS(PROGRAM, "overdrive", "--daily", "--headless"), 0, "\"daily\":\"2");
}

TEST(a_daily_run_refuses_what_would_change_it)
{
    rig_new_home();
    rig_assert_says(WORDS(PROGRAM, "--daily=2031-02-29"), 2, "'2031-02-29' is not a day");
    rig_assert_says(WORDS(PROGRAM, "--daily", "2031-02-28"), 2, "--daily=2031-02-28");
    rig_assert_says(WORDS(PROGRAM, "classic", "--daily"), 2, "classic has no daily run");
    rig_assert_says(WORDS(PROGRAM, "--daily", "--seed", "1"), 2, "--daily and --seed");
    rig_assert_says(WORDS(PROGRAM, "--daily", "--level", "2"), 2, "--daily and --level");
    rig_assert_says(WORDS(PROGRAM, "--daily", "--players", "2"), 2, "--daily and --players");
    rig_assert_says(WORDS(PROGRAM, "--daily", "--difficulty", "easy"), 2, "--daily and --difficulty");
}

TEST(the_first_reply_gives_the_rules_the_ships_and_the_heat)
{
    rig_new_home();
    rig_assert_says(WORDS(PROGRAM, "overdrive", "--headless"), 0,
                    "\"rules\":2,\"ship\":\"comet\",\"partner_ship\":null,\"heat\":0");
    rig_assert_says(WORDS(PROGRAM, "overdrive", "--headless", "--difficulty=hard"), 0, "\"heat\":5");
    rig_assert_says(WORDS(PROGRAM, "--headless", "--heat=7"), 0, "\"difficulty\":\"hard\"");
    rig_assert_says(WORDS(PROGRAM, "--headless", "--players=2", "--ship=Moth,lance", "--heat=4"), 0,
                    "\"ship\":\"moth\",\"partner_ship\":\"lance\",\"heat\":4");
    rig_assert_says(WORDS(PROGRAM, "overdrive", "--headless", "--rules=1"), 0, "\"rules\":1,\"ship\":null");
    rig_assert_says(WORDS(PROGRAM, "reef", "--headless", "--rules=1"), 0, "\"rules\":1,\"ship\":null");
}

TEST(a_replay_keeps_its_ships_and_its_heat)
{
    rig_new_home();
    const struct path_text path = sandbox_path(rig_home(), "run.txt");
    struct piped_result result = piped_run((struct piped_options){
        .command = WORDS(PROGRAM, "--headless", "--players=2", "--ship=shepherd,tortoise", "--heat=9",
                         "--record", path.text),
        .input = "2000 auto\n"});
    assert_int_equal(result.status, 0);
    piped_free(&result);
    assert_non_null(
        strstr(sandbox_read(rig_home(), "run.txt").text, "\nship shepherd\np2.ship tortoise\nheat 9\n"));
    rig_assert_says(WORDS(PROGRAM, "--verify", path.text), 0,
                    "\"ship\":\"shepherd\",\"partner_ship\":\"tortoise\",\"heat\":9");
}

TEST(a_ship_a_heat_or_rules_that_cannot_be_are_named)
{
    rig_new_home();
    rig_assert_says(WORDS(PROGRAM, "--ship=hawk"), 2,
                    "'hawk' is not comet, lance, moth, shepherd or tortoise");
    rig_assert_says(WORDS(PROGRAM, "--ship=moth,lance"), 2, "two ships need --players 2");
    rig_assert_says(WORDS(PROGRAM, "--heat=11"), 2, "'11' is not a number from 0 to 10");
    rig_assert_says(WORDS(PROGRAM, "--heat=2", "--difficulty=hard"), 2, "--heat 2 is normal");
    rig_assert_says(WORDS(PROGRAM, "reef", "--ship=moth"), 2, "reef has no choice of ship or heat");
    rig_assert_says(WORDS(PROGRAM, "--rules=1", "--heat=1"), 2, "under those rules");
    rig_assert_says(WORDS(PROGRAM, "overdrive", "--rules=3"), 2, "whose newest is 2");
    rig_assert_says(WORDS(PROGRAM, "--rules=1"), 2, "--rules needs a mode");
    rig_assert_says(WORDS(PROGRAM, "--daily", "--ship=moth"), 2, "--daily and --ship");
    rig_assert_says(WORDS(PROGRAM, "--replay=a", "--heat=1"), 2, "--replay and --heat");
    rig_assert_says(WORDS(PROGRAM, "--race=a", "--ship=moth"), 2, "--race and --ship");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(json_gives_all_of_each_entry_and_null_for_what_it_lacks),
        cmocka_unit_test(a_headless_daily_run_has_the_days_seed),
        cmocka_unit_test(a_daily_run_refuses_what_would_change_it),
        cmocka_unit_test(the_first_reply_gives_the_rules_the_ships_and_the_heat),
        cmocka_unit_test(a_replay_keeps_its_ships_and_its_heat),
        cmocka_unit_test(a_ship_a_heat_or_rules_that_cannot_be_are_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
