/* The list of runs, and which replays the folder keeps. */
#include "profile/history.h"
#include "store/examples.h"
#include "support/check.h"
#include "support/sandbox.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static struct paths paths;
static struct runs runs;
static struct scores scores;
static struct problems problems;

static void start(void)
{
    const struct sandbox home = sandbox_create();
    problems = (struct problems){.count = 0};
    assert_int_equal(setenv("XDG_DATA_HOME", home.home, 1), 0);
    paths_find(&paths, &(struct problems){.count = 0});
    scores_init(&scores, paths.scores, example_modes);
}

static void make_replay(uint64_t replay)
{
    assert_true(file_replace(paths_replay(&paths, duel.id, replay).text, (struct bytes){(char[]){"x"}, 1},
                             &problems));
}

static bool has_replay(uint64_t replay)
{
    return access(paths_replay(&paths, duel.id, replay).text, F_OK) == 0;
}

/* With a score of 0 it goes in no table. */
static void play(uint64_t replay, int32_t score, enum outcome outcome, uint64_t carries_on)
{
    struct run_record record = {
        .table = duel_table, .entry = example_entry("a", score, 60, carries_on != 0 ? carries_on : replay)};
    record.entry.replay = replay;
    record.entry.outcome = outcome;
    make_replay(replay);
    assert_true(score == 0 || scores_record(&scores, duel_table, &record.entry, &problems));
    assert_true(history_record(&paths, example_modes, &record, RETAIN_RANKED, &problems));
}

static void play_many(uint64_t first, uint64_t count)
{
    for (uint64_t replay = first; replay < first + count; replay++)
        play(replay, 0, OUTCOME_LOST, 0);
}

TEST(the_fixture_opens_whole_and_outlasts_a_rewrite)
{
    const struct sample fixture = sample_read(FIXTURE("runs-2.ini"));
    start();
    make_replay(1);
    sample_write(&fixture, paths.runs);
    assert_true(runs_load(&runs, paths.runs, example_modes, &problems));
    assert_int_equal(runs.count, 3);
    assert_string_equal(runs.list[1].entry.partner.text, "Bo");
    assert_true(runs.list[2].table.day == 20310501 && runs.list[2].entry.outcome == OUTCOME_WON);
    assert_true(history_record(&paths, example_modes, &runs.list[0], RETAIN_RANKED, &problems));
    assert_true(samples_equal(sample_read(paths.runs), fixture));
}

TEST(the_last_twenty_the_ranked_the_unfinished_and_strangers_stay)
{
    enum { RANKED = 1, UNFINISHED, STRANGER, OTHERS = 10 };
    start();
    play(RANKED, 5, OUTCOME_LOST, 0);
    play(UNFINISHED, 0, OUTCOME_UNFINISHED, 0);
    make_replay(STRANGER);
    play_many(OTHERS, RECENT_RUNS + 2);
    assert_false(has_replay(OTHERS) || has_replay(OTHERS + 1));
    for (uint64_t i = 0; i < RECENT_RUNS; i++)
        assert_true(has_replay(OTHERS + 2 + i));
    assert_true(has_replay(RANKED) && has_replay(UNFINISHED) && has_replay(STRANGER));

    for (uint64_t i = 0; i < TABLE_SIZE; i++) {
        assert_true(has_replay(RANKED));
        play(100 + i, 10, OUTCOME_LOST, 0);
    }
    assert_false(has_replay(RANKED));
    assert_true(runs_load(&runs, paths.runs, example_modes, &problems));
    assert_int_equal(runs.count, RECENT_RUNS + 1);
    assert_int_equal(problems.count, 0);
}

TEST(a_continued_replay_goes_once_its_entry_has_moved_on)
{
    start();
    play(1, 5, OUTCOME_UNFINISHED, 0);
    play(2, 0, OUTCOME_UNFINISHED, 1);
    assert_true(has_replay(1));
    play(2, 6, OUTCOME_LOST, 1);
    assert_true(has_replay(2) && !has_replay(1));
}

TEST(nothing_is_deleted_while_the_tables_or_the_list_cannot_be_read)
{
    const struct sample damaged = sample_of("oops\n");
    start();
    play(1, 5, OUTCOME_LOST, 0);
    sample_write(&damaged, paths.scores);
    play_many(2, RECENT_RUNS + 1);
    assert_true(has_replay(1) && has_replay(2));

    problems = (struct problems){.count = 0};
    sample_write(&damaged, paths.runs);
    assert_false(history_record(&paths, example_modes, &(struct run_record){.table = duel_table},
                                RETAIN_RANKED, &problems));
    assert_contains(problems.list[0].text, "runs.ini:1: damaged");
    assert_true(samples_equal(sample_read(paths.runs), damaged));
}

TEST(version_1_opens_whole_and_any_of_its_replays_may_be_on_a_row)
{
    const struct sample fixture = sample_read(FIXTURE("runs-1.ini"));
    start();
    make_replay(41);
    sample_write(&fixture, paths.runs);
    assert_true(runs_load(&runs, paths.runs, example_modes, &problems));
    assert_int_equal(runs.count, 3);
    assert_true(runs.list[1].entry.outcome == OUTCOME_UNFINISHED && runs.list[1].table.rules == 1);
    play(100, 5, OUTCOME_LOST, 0);
    play_many(101, RECENT_RUNS);
    assert_true(has_replay(41));
    assert_contains(sample_read(paths.runs).data, "pinball.wild.4 = 5 60 2031-05-01 5 1 left 44 \"Di\"\n");
}

TEST(an_earlier_revision_never_takes_the_place_of_a_later)
{
    struct run_record record = {duel_table, example_entry("a", 1, 60, 7), 5, 0};
    runs.count = 0;
    record.entry.replay = 1;
    history_put(&runs, record);
    record.revision--;
    record.entry.replay = 2;
    history_put(&runs, record);
    assert_int_equal(history_find(&runs, 7)->entry.replay, 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_fixture_opens_whole_and_outlasts_a_rewrite),
        cmocka_unit_test(the_last_twenty_the_ranked_the_unfinished_and_strangers_stay),
        cmocka_unit_test(a_continued_replay_goes_once_its_entry_has_moved_on),
        cmocka_unit_test(nothing_is_deleted_while_the_tables_or_the_list_cannot_be_read),
        cmocka_unit_test(version_1_opens_whole_and_any_of_its_replays_may_be_on_a_row),
        cmocka_unit_test(an_earlier_revision_never_takes_the_place_of_a_later),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
