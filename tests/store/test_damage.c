/* Saves, and what becomes of scores and saves that cannot be trusted. */
#include "store/examples.h"
#include "support/check.h"
#include "support/sandbox.h"

#include <string.h>

static struct sandbox home;
static struct problems problems;

static struct path_text start_with(const char *name, const struct sample *sample)
{
    const struct path_text path = sandbox_path(&home, name);
    problems = (struct problems){.count = 0};
    sample_write(sample, path.text);
    return path;
}

static void assert_reported_and_left(struct path_text path, const struct sample *sample, size_t times,
                                     const char *cause)
{
    assert_int_equal(problems.count, times);
    for (size_t i = 0; i < times; i++) {
        assert_contains(problems.list[i].text, path.text);
        assert_contains(problems.list[i].text, cause);
    }
    assert_true(samples_equal(sample_read(path.text), *sample));
    assert_false(sandbox_has(&home, "trek.ini.partial") || sandbox_has(&home, "scores.ini.partial"));
}

static void assert_save_refused(struct sample sample, const char *cause)
{
    struct save save;
    const struct path_text path = start_with("trek.ini", &sample);
    assert_int_equal(save_load(&save, home.home, &trek, &problems), FILE_REFUSED);
    assert_false(save_write(&example_save, home.home, &trek, &problems));
    assert_false(save_discard(example_save.run, home.home, &trek, &problems));
    assert_reported_and_left(path, &sample, 3, cause);
}

static void assert_scores_refused(struct sample sample, const char *cause)
{
    static struct scores scores;
    const struct score_entry entry = example_entry("a", 1, 1, 99);
    const struct path_text path = start_with("scores.ini", &sample);
    scores_init(&scores, path.text, example_modes);
    assert_int_equal(scores_load(&scores, &problems), FILE_REFUSED);
    assert_false(scores_record(&scores, duel_table, &entry, &problems));
    assert_int_equal(scores_table(&scores, duel_table)->count, 1);
    assert_reported_and_left(path, &sample, 2, cause);
}

TEST(a_save_is_written_read_and_discarded)
{
    struct save save = {.run = 0};
    home = sandbox_create();
    problems = (struct problems){.count = 0};
    assert_int_equal(save_load(&save, home.home, &trek, &problems), FILE_MISSING);
    assert_true(save_write(&example_save, home.home, &trek, &problems));
    const struct file_text written = sandbox_read(&home, "trek.ini");
    const struct sample fixture = sample_read(FIXTURE("save-1.ini"));
    assert_string_equal(written.text, fixture.data);

    assert_int_equal(save_load(&save, home.home, &trek, &problems), FILE_READ);
    assert_memory_equal(&save.checkpoint, &example_save.checkpoint, sizeof save.checkpoint);
    assert_true(save.difficulty == DIFFICULTY_HARD && save.run == UINT64_MAX);

    assert_true(save_discard(example_save.run, home.home, &trek, &problems));
    assert_false(sandbox_has(&home, "trek.ini") || sandbox_has(&home, "trek.ini.partial"));
    assert_true(save_discard(example_save.run, home.home, &trek, &problems));
    assert_int_equal(problems.count, 0);
}

TEST(a_save_that_would_not_read_back_is_not_written)
{
    struct save save = example_save;
    save.checkpoint.values[0] = 101;
    home = sandbox_create();
    assert_false(save_write(&save, home.home, &trek, &problems));
    assert_false(sandbox_has(&home, "trek.ini"));
}

TEST(a_damaged_or_newer_save_is_left)
{
    static const char *const cases[][3] = {
        {"version = 1", "version = 2", ":3: from a newer Megamania"},
        {"format = save", "format = scores", ":2: damaged (expected format = save)"},
        {"room = 2", "room = 4", ":11: damaged (room is '4', not 1 to 3)"},
        {"life = 85", "life = 0", "life is '0', not 1 to 100"},
        {"ammo = 12", "ammo = \033c", "ammo is '?c', not 0 to 999"},
        {"ammo = 12\n", "", "ammo is missing"},
        {"ammo = 12", "life = 12", "life is given twice"},
        {"ammo = 12", "ammo = 12\nkeys = 1", "'keys' has no place in [save]"},
        {"hard", "survival", "difficulty cannot be 'survival'"},
        {"trek", "duel", "mode cannot be 'duel'"},
        {"5400", "4294967295", "ticks_played cannot be"},
        {"[end]", "[end]\nlife = 1", "it goes on after [end]"}};
    const struct sample fixture = sample_read(FIXTURE("save-1.ini"));
    home = sandbox_create();
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_save_refused(sample_replace(fixture, cases[i][0], cases[i][1]), cases[i][2]);
}

TEST(damaged_or_newer_scores_are_left)
{
    static const char *const cases[][3] = {
        {"version = 1", "version = 4\nwho knows", ":3: from a newer Megamania"},
        {"version = 1", "version = one", ":3: damaged (expected version = 3)"},
        {"12000", "12x00", ":9: damaged (expected a score)"},
        {"11220", "-1", "expected a time played"},
        {"2031-05-04", "\033[2J-05-04", "expected a date"},
        {" 2 \"", " 18446744073709551615 \"", "a run has two entries"},
        {"Bo\"", "Bo", "expected a name in quotes"},
        {"entry = 700", "entry 700", "expected name = value"},
        {"entry = 700", "best = 700", "expected entry"},
        {"last_name", "name", "expected last_name"}};
    const struct sample fixture = sample_read(FIXTURE("scores-1.ini"));
    home = sandbox_create();
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_scores_refused(sample_replace(fixture, cases[i][0], cases[i][1]), cases[i][2]);

    static const char *const newer_cases[][3] = {{" 7 lost", " -7 lost", "expected a level"},
                                                 {"lost", "mislaid", "expected how the run ended"},
                                                 {"lost 41", "lost ../41", "expected a replay's number"},
                                                 {"Bo\"", "Bo", "expected a name in quotes"}};
    for (size_t i = 0; i < COUNT_OF(newer_cases); i++)
        assert_scores_refused(
            sample_replace(sample_read(FIXTURE("scores-2.ini")), newer_cases[i][0], newer_cases[i][1]),
            newer_cases[i][2]);

    struct sample crowded = fixture;
    for (int run = 10; run < 20; run++) {
        char lines[64];
        snprintf(lines, sizeof lines, "entry = 1 1 2031-01-01 %d \"\"\n[end]", run);
        crowded = sample_replace(crowded, "[end]", lines);
    }
    assert_scores_refused(crowded, "more than 10 entries");
}

TEST(a_file_cut_short_anywhere_is_left)
{
    struct sample save = sample_read(FIXTURE("save-1.ini")), scores = sample_read(FIXTURE("scores-1.ini"));
    home = sandbox_create();
    /* Losing only the last line ending loses nothing. */
    for (save.size--; save.size-- > 1;)
        assert_save_refused(save, "damaged");
    for (scores.size--; scores.size-- > 1;)
        assert_scores_refused(scores, "damaged");
}

TEST(an_empty_file_holds_nothing_to_lose)
{
    static struct scores scores;
    const struct score_entry entry = example_entry("a", 1, 1, 99);
    const struct sample empty = sample_of("");
    struct save save;
    home = sandbox_create();
    start_with("trek.ini", &empty);
    const struct path_text path = start_with("scores.ini", &empty);
    scores_init(&scores, path.text, example_modes);
    assert_int_not_equal(scores_load(&scores, &problems), FILE_REFUSED);
    assert_int_equal(save_load(&save, home.home, &trek, &problems), FILE_MISSING);
    assert_true(scores_record(&scores, duel_table, &entry, &problems));
    assert_true(save_write(&example_save, home.home, &trek, &problems));
    assert_int_equal(problems.count, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_save_is_written_read_and_discarded),
        cmocka_unit_test(a_save_that_would_not_read_back_is_not_written),
        cmocka_unit_test(a_damaged_or_newer_save_is_left),
        cmocka_unit_test(damaged_or_newer_scores_are_left),
        cmocka_unit_test(a_file_cut_short_anywhere_is_left),
        cmocka_unit_test(an_empty_file_holds_nothing_to_lose),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
