/* The file of medals and levels, and the calendar that streaks are counted by. */
#include "store/career.h"
#include "store/examples.h"
#include "support/check.h"
#include "support/sandbox.h"

#include <string.h>

static struct career mine, theirs;
static struct problems problems;
static struct path_text path;

static void start_with(struct sample sample)
{
    const struct sandbox home = sandbox_create();
    path = sandbox_path(&home, "career.ini");
    problems = (struct problems){.count = 0};
    mine.count = theirs.count = 0;
    sample_write(&sample, path.text);
}

TEST(two_instances_merge_what_they_won_and_keep_what_they_do_not_know)
{
    const struct sample fixture = sample_read(FIXTURE("career-2.ini"));
    start_with(fixture);
    assert_true(career_load(&mine, path.text, &problems) && career_load(&theirs, path.text, &problems));
    assert_int_equal(career_get(&mine, &duel, "medal", "bronze"), 20310504);
    assert_false(career_raise(&mine, &trek, "reached", "level", 2));
    assert_true(career_raise(&mine, &duel, "best", "sharp", 15));
    assert_true(career_raise(&theirs, &duel, "best", "aim", 1));
    assert_true(career_record(&mine, path.text, &problems) && career_record(&theirs, path.text, &problems));
    const struct sample expected =
        sample_replace(fixture, "duel.best.sharp = 12", "duel.best.aim = 1\nduel.best.sharp = 15");
    assert_true(samples_equal(sample_read(path.text), expected));
}

TEST(a_damaged_or_newer_file_is_left)
{
    static const char *const cases[][3] = {{"version = 2", "version = 3", "from a newer Megamania"},
                                           {"= 12", "= -1", ":6: damaged (duel.best.sharp cannot be '-1')"},
                                           {"29 30", "29 32", "duel.days.2031-04 cannot be '1 29 32'"},
                                           {"trek.", "trek ", "has no place in [career]"},
                                           {"[end]", "", "stops before [end]"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const struct sample file =
            sample_replace(sample_read(FIXTURE("career-2.ini")), cases[i][0], cases[i][1]);
        start_with(file);
        assert_false(career_record(&mine, path.text, &problems));
        assert_contains(problems.list[0].text, cases[i][2]);
        assert_int_equal(mine.count, 0);
        assert_true(samples_equal(sample_read(path.text), file));
    }
}

TEST(days_agree_with_the_system_calendar)
{
    enum { DAY = 24 * 3600, DAYS = 68 * 365 };
    for (int32_t count = 0; count < DAYS; count++) {
        const int32_t day = day_from_time((time_t)count * DAY + DAY - 1);
        assert_int_equal(days_between(19700101, day), count);
        assert_int_equal(day_parse(date_from_day(day).text), day);
        assert_int_equal(day_before(day), day_from_time((time_t)count * DAY - 1));
    }
    static const char *const none[] = {"2031-02-29",
                                       "2100-02-29",
                                       "2031-04-31",
                                       "2031-12-32",
                                       "2031-13-01",
                                       "2031-00-10",
                                       "2031-01-00",
                                       "0000-01-01",
                                       "2031-1-1",
                                       "2031-01-011",
                                       ""};
    for (size_t i = 0; i < COUNT_OF(none); i++)
        assert_int_equal(day_parse(none[i]), 0);
}

TEST(two_instances_merge_the_days_that_they_played)
{
    start_with(sample_read(FIXTURE("career-2.ini")));
    assert_true(career_add_day(&mine, &duel, 20310502) && career_add_day(&theirs, &duel, 20310503));
    assert_false(career_add_day(&mine, &duel, 20310502));
    assert_true(career_record(&mine, path.text, &problems) && career_record(&theirs, path.text, &problems));
    assert_contains(sample_read(path.text).data, "duel.days.2031-05 = 1 2 3 31\n");
    assert_int_equal(career_latest_day(&theirs, &duel, 20310530), 20310503);
    assert_int_equal(career_latest_day(&theirs, &duel, 20310428), 20310401);
    assert_int_equal(career_latest_day(&theirs, &duel, 20310331), 0);
}

TEST(version_1_opens_whole_and_its_streak_becomes_days)
{
    const struct sample fixture = sample_read(FIXTURE("career-1.ini"));
    start_with(sample_replace(fixture, "duel.medal",
                              "duel.daily.first = 20311230\nduel.daily.last = 20320102\n"
                              "duel.daily.longest = 9\nduel.medal"));
    assert_true(career_record(&mine, path.text, &problems));
    const struct sample expected = sample_replace(
        sample_replace(fixture, "version = 1", "version = 2"), "duel.medal",
        "duel.daily.longest = 9\nduel.days.2031-12 = 30 31\nduel.days.2032-01 = 1 2\nduel.medal");
    assert_true(samples_equal(sample_read(path.text), expected));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(two_instances_merge_what_they_won_and_keep_what_they_do_not_know),
        cmocka_unit_test(a_damaged_or_newer_file_is_left),
        cmocka_unit_test(days_agree_with_the_system_calendar),
        cmocka_unit_test(two_instances_merge_the_days_that_they_played),
        cmocka_unit_test(version_1_opens_whole_and_its_streak_becomes_days),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
