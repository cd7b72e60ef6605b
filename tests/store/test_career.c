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
    const struct sample fixture = sample_read(FIXTURE("career-1.ini"));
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
    static const char *const cases[][3] = {{"version = 1", "version = 2", "from a newer Megamania"},
                                           {"= 12", "= -1", ":6: damaged (duel.best.sharp cannot be '-1')"},
                                           {"trek.", "trek ", "has no place in [career]"},
                                           {"[end]", "", "stops before [end]"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const struct sample file =
            sample_replace(sample_read(FIXTURE("career-1.ini")), cases[i][0], cases[i][1]);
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

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(two_instances_merge_what_they_won_and_keep_what_they_do_not_know),
        cmocka_unit_test(a_damaged_or_newer_file_is_left),
        cmocka_unit_test(days_agree_with_the_system_calendar),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
