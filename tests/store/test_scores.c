#include "store/examples.h"
#include "support/check.h"
#include "support/sandbox.h"

#include <locale.h>
#include <stdlib.h>
#include <string.h>

static struct path_text path;
static struct scores scores;
static struct problems problems;

static void reopen(void)
{
    scores_init(&scores, path.text, example_modes);
    assert_int_not_equal(scores_load(&scores, &problems), FILE_REFUSED);
}

/* NULL: with no file. */
static void start_with(const struct sample *sample)
{
    const struct sandbox home = sandbox_create();
    path = sandbox_path(&home, "scores.ini");
    problems = (struct problems){.count = 0};
    if (sample)
        sample_write(sample, path.text);
    reopen();
}

static void record(const char *name, int32_t score, uint32_t ticks, uint64_t run)
{
    const struct score_entry entry = example_entry(name, score, ticks, run);
    assert_true(scores_record(&scores, duel_table, &entry, &problems));
}

static void assert_names_on_disk(const char *expected)
{
    struct problem names = {""};
    reopen();
    const struct score_table *table = scores_table(&scores, duel_table);
    for (size_t i = 0; i < table->count; i++)
        problem_append(&names, "%s", table->entries[i].name.text);
    assert_string_equal(names.text, expected);
}

static void assert_printed(const struct mode *only, enum scores_layout layout, const char *expected)
{
    char text[1024] = "";
    FILE *out = fmemopen(text, sizeof text, "w");
    scores_print(&scores, only, layout, out);
    fclose(out);
    assert_string_equal(text, expected);
}

TEST(the_fixture_prints_both_ways)
{
    const struct sample fixture = sample_read(FIXTURE("scores-1.ini"));
    assert_true(setlocale(LC_CTYPE, "C.UTF-8") || setlocale(LC_CTYPE, "en_US.UTF-8"));
    start_with(&fixture);
    assert_string_equal(scores.last_name.text, "Zoë ;)");
    assert_printed(NULL, SCORES_ALIGNED,
                   "Duel, normal\n"
                   "    Name               Score      Time  Date        Reached\n"
                   " 1  Zoë ;)             12000      3:07  2031-05-04\n"
                   " 2  山田                 -50   1:02:03  2031-05-03\n"
                   "\n"
                   "Duel, survival, 2 players\n"
                   "    Name               Score      Time  Date        Reached\n"
                   " 1  Ann & Bo             700      0:10  2031-05-02\n");
    assert_printed(&duel, SCORES_TAB_SEPARATED,
                   "mode\tdifficulty\tplayers\trank\tname\tscore\tseconds\tdate\n"
                   "duel\tnormal\t1\t1\tZoë ;)\t12000\t187\t2031-05-04\n"
                   "duel\tnormal\t1\t2\t山田\t-50\t3723\t2031-05-03\n"
                   "duel\tsurvival\t2\t1\tAnn & Bo\t700\t10\t2031-05-02\n");
    assert_printed(&trek, SCORES_ALIGNED, "No scores yet.\n");
}

TEST(a_rewrite_keeps_the_format_and_unknown_tables)
{
    const struct sample file =
        sample_replace(sample_read(FIXTURE("scores-3.ini")), "[end]",
                       "[pinball.wild.4]\n; note\nentry = any thing\ntilt = 3\n\n[end]");
    start_with(&file);
    const struct score_entry first = scores_table(&scores, duel_table)->entries[0];
    assert_true(scores_record(&scores, duel_table, &first, &problems));
    const struct sample rewritten = sample_read(path.text);
    assert_string_equal(rewritten.data, file.data);
}

TEST(version_2_prints_what_was_reached_and_both_names)
{
    const struct sample fixture = sample_read(FIXTURE("scores-2.ini"));
    start_with(&fixture);
    assert_printed(&trek, SCORES_ALIGNED,
                   "Trek, daily-2031-05-01\n"
                   "    Name               Score      Time  Date        Reached\n"
                   " 1  Cy                   900      0:30  2031-05-01  won\n");
    assert_printed(NULL, SCORES_TAB_SEPARATED,
                   "mode\tdifficulty\tplayers\trank\tname\tscore\tseconds\tdate\n"
                   "duel\tnormal\t1\t1\tZoë ;)\t12000\t187\t2031-05-04\n"
                   "duel\tnormal\t1\t2\t山田\t-50\t3723\t2031-05-03\n"
                   "duel\tsurvival\t2\t1\tAnn & Bo\t700\t10\t2031-05-02\n"
                   "trek\tdaily-2031-05-01\t1\t1\tCy\t900\t30\t2031-05-01\n");
}

TEST(entries_of_version_1_stay_without_a_replay)
{
    const struct sample fixture = sample_read(FIXTURE("scores-1.ini"));
    start_with(&fixture);
    record("a", 1, 60, 9);
    const struct sample rewritten = sample_read(path.text);
    assert_contains(rewritten.data, "version = 3");
    assert_contains(rewritten.data, "entry = 700 600 2031-05-02 3 0 unknown 0 \"Ann & Bo\"\n");
    assert_names_on_disk("Zoë ;)a山田");
}

TEST(a_piped_name_is_one_inert_cell)
{
    static const char *const names[][2] = {
        {"=1+1", "'=1+1"}, {"\"Ace", "'\"Ace"}, {" @x", "' @x"},    {"+1", "'+1"},
        {"-1", "'-1"},     {"'a", "''a"},       {"a=\"b", "a=\"b"}, {"", ""}};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        char expected[128];
        start_with(NULL);
        record(names[i][0], 1, 60, 1);
        snprintf(expected, sizeof expected,
                 "mode\tdifficulty\tplayers\trank\tname\tscore\tseconds\tdate\n"
                 "duel\tnormal\t1\t1\t%s\t1\t1\t2031-05-04\n",
                 names[i][1]);
        assert_printed(NULL, SCORES_TAB_SEPARATED, expected);
    }
}

TEST(the_tables_of_the_latest_thirty_days_are_kept)
{
    const struct score_entry entry = example_entry("a", 1, 60, 1);
    struct table_id daily = duel_table;
    start_with(NULL);
    record("a", 1, 60, 1);
    for (daily.day = 20310101; daily.day <= 20310131; daily.day++)
        assert_true(scores_record(&scores, daily, &entry, &problems));
    reopen();
    for (daily.day = 20310101; daily.day <= 20310131; daily.day++)
        assert_int_equal(scores_table(&scores, daily)->count, daily.day > 20310101);
    assert_int_equal(scores_table(&scores, duel_table)->count, 1);
}

TEST(equal_scores_rank_by_time_and_then_by_arrival)
{
    start_with(NULL);
    record("d", -5, 1, 1);
    record("b", 100, 60, 2);
    record("c", 100, 60, 3);
    record("a", 100, 59, 4);
    assert_names_on_disk("abcd");
    record("B", 100, 60, 2);
    assert_names_on_disk("aBcd");
    assert_string_equal(scores.last_name.text, "B");
}

TEST(a_run_has_one_entry_which_never_falls)
{
    start_with(NULL);
    record("a", 200, 60, 1);
    record("b", 100, 60, 2);
    record("B", 300, 90, 2);
    record("x", 299, 10, 2);
    assert_names_on_disk("Ba");
    assert_int_equal(scores_table(&scores, duel_table)->entries[0].score, 300);
}

TEST(the_eleventh_drops_out)
{
    start_with(NULL);
    for (int32_t i = 0; i < TABLE_SIZE; i++)
        record((char[]){(char)('0' + i), '\0'}, 100 - i, 60, (uint64_t)i);
    const struct score_entry tie = example_entry("x", 91, 60, 50), quicker = example_entry("x", 91, 59, 50);
    assert_int_equal(score_table_rank(scores_table(&scores, duel_table), &tie), 0);
    assert_int_equal(score_table_rank(scores_table(&scores, duel_table), &quicker), 10);
    record("x", 99, 61, 50);
    assert_names_on_disk("01x2345678");
}

TEST(any_name_reads_back_as_text)
{
    static const char *const names[][2] = {{"a ;b #c", "a ;b #c"},
                                           {"\"q\" 'r'", "\"q\" 'r'"},
                                           {"%41 [end]=:", "%41 [end]=:"},
                                           {" a   b  ", " a   b  "},
                                           {"", ""},
                                           {"x\xc2\xa0 \xc2\xa0;", "x   ;"},
                                           {"\033[2J\n[end]", "?[2J?[end]"},
                                           {"far too long a name", "far too long"}};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        start_with(NULL);
        record(names[i][0], 1, 1, 1);
        assert_names_on_disk(names[i][1]);
        assert_string_equal(scores.last_name.text, names[i][1]);
    }
}

TEST(escape_sequences_in_the_file_show_as_text)
{
    const struct sample file =
        sample_replace(sample_read(FIXTURE("scores-1.ini")), "山田", "\033]0;x\a%1Bc%C2%9B%00");
    start_with(&file);
    assert_string_equal(scores_table(&scores, duel_table)->entries[1].name.text, "?]0;x??c??");
}

TEST(a_score_that_could_not_be_written_goes_in_with_the_next)
{
    const struct sample damaged = sample_of("oops\n"), sound = sample_read(FIXTURE("scores-1.ini"));
    const struct score_entry entry = example_entry("a", 2, 60, 7);
    start_with(NULL);
    sample_write(&damaged, path.text);
    assert_false(scores_record(&scores, duel_table, &entry, &problems));
    assert_int_equal(score_table_find(scores_table(&scores, duel_table), 7), 1);
    sample_write(&sound, path.text);
    record("b", 1, 60, 8);
    assert_names_on_disk("Zoë ;)ab山田");
}

TEST(a_date_is_the_local_day)
{
    setenv("TZ", "EAST-14", 1);
    const struct date date = date_from_time((time_t)12 * 3600);
    assert_string_equal(date.text, "1970-01-02");
}

TEST(each_version_of_the_rules_has_its_own_tables)
{
    struct mode newer = duel;
    const struct mode *const modes[] = {&newer};
    newer.rules_version = 2;
    scores_init(&scores, FIXTURE("scores-3.ini"), (struct mode_list){modes, 1});
    assert_int_equal(scores_load(&scores, &problems), FILE_READ);
    assert_printed(NULL, SCORES_TAB_SEPARATED,
                   "mode\tdifficulty\tplayers\trank\tname\tscore\tseconds\tdate\n"
                   "duel\thard\t1\t1\tDi\t50\t1\t2031-05-05\n"
                   "duel\tnormal-rules1\t1\t1\tZoë ;)\t12000\t187\t2031-05-04\n"
                   "duel\tnormal-rules1\t1\t2\t山田\t-50\t3723\t2031-05-03\n"
                   "duel\tsurvival-rules1\t2\t1\tAnn & Bo\t700\t10\t2031-05-02\n");
    const struct score_entry *pair = &scores.tables[2].entries[0];
    assert_true(pair->ships[0] == 2 && pair->ships[1] == 1 && pair->heat == 4);
}

TEST(days_played_under_a_wrong_clock_do_not_push_out_true_ones)
{
    const struct score_entry entry = example_entry("a", 1, 60, 1);
    struct table_id daily = duel_table;
    start_with(NULL);
    for (daily.day = 20320101; daily.day <= 20320130; daily.day++)
        scores_put(&scores, daily, &entry);
    for (daily.day = 20310101; daily.day <= 20310103; daily.day++)
        scores_put(&scores, daily, &entry);
    for (daily.day = 20310101; daily.day <= 20310103; daily.day++)
        assert_int_equal(scores_table(&scores, daily)->count, 1);
}

TEST(a_row_taken_at_a_pause_gives_way_to_a_lower_end)
{
    struct score_entry paused = example_entry("a", 200, 60, 1), ended = example_entry("b", 150, 90, 1);
    paused.outcome = OUTCOME_UNFINISHED;
    ended.outcome = OUTCOME_LOST;
    start_with(NULL);
    assert_true(scores_record(&scores, duel_table, &paused, &problems));
    assert_true(scores_record(&scores, duel_table, &ended, &problems));
    assert_names_on_disk("b");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_fixture_prints_both_ways),
        cmocka_unit_test(a_rewrite_keeps_the_format_and_unknown_tables),
        cmocka_unit_test(equal_scores_rank_by_time_and_then_by_arrival),
        cmocka_unit_test(a_run_has_one_entry_which_never_falls),
        cmocka_unit_test(the_eleventh_drops_out),
        cmocka_unit_test(any_name_reads_back_as_text),
        cmocka_unit_test(escape_sequences_in_the_file_show_as_text),
        cmocka_unit_test(a_score_that_could_not_be_written_goes_in_with_the_next),
        cmocka_unit_test(a_date_is_the_local_day),
        cmocka_unit_test(version_2_prints_what_was_reached_and_both_names),
        cmocka_unit_test(entries_of_version_1_stay_without_a_replay),
        cmocka_unit_test(a_piped_name_is_one_inert_cell),
        cmocka_unit_test(the_tables_of_the_latest_thirty_days_are_kept),
        cmocka_unit_test(each_version_of_the_rules_has_its_own_tables),
        cmocka_unit_test(days_played_under_a_wrong_clock_do_not_push_out_true_ones),
        cmocka_unit_test(a_row_taken_at_a_pause_gives_way_to_a_lower_end),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
