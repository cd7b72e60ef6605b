/* The fixtures, mangled by a seeded generator, against the promises that the fuzzers also check. */
#include "store/examples.h"
#include "store/promises.h"
#include "support/check.h"

#include <string.h>

enum { ROUNDS = 3000 };

static size_t below(struct random *random, size_t limit)
{
    return (size_t)(random_next(random) % limit);
}

static void splice(struct sample *sample, size_t at, size_t removed, const char *with, size_t length)
{
    memmove(sample->data + at + length, sample->data + at + removed, sample->size - at - removed);
    memcpy(sample->data + at, with, length);
    sample->size = sample->size + length - removed;
}

static void mangle(struct sample *sample, struct random *random)
{
    static const char *const pieces[] = {"\n",
                                         "\r",
                                         "\r\n",
                                         " ",
                                         " ;",
                                         "#",
                                         "=",
                                         ":",
                                         "\"",
                                         "[",
                                         "]",
                                         "-",
                                         "9",
                                         "%1B",
                                         "%00",
                                         "\033[2J",
                                         "\xc2\x9b",
                                         "\xc2\xa0",
                                         "\xef\xbb\xbf",
                                         "\n[display]\n",
                                         "\nFPS:",
                                         "\nleft = d\n",
                                         "\nright = a z\n",
                                         "\n[other.easy.1]\n",
                                         "\nentry = 5 1 2031-01-01 9 \"x\"\n"};
    const size_t at = below(random, sample->size + 1), kind = below(random, 5);
    const size_t room = sample->size - at;
    const char *piece = pieces[below(random, COUNT_OF(pieces))];
    const char byte = (char)random_next(random);
    if (kind == 0)
        splice(sample, at, below(random, (room < 20 ? room : 20) + 1), "", 0);
    else if (kind == 1)
        splice(sample, at, room > 0, &byte, 1);
    else
        splice(sample, at, 0, piece, strlen(piece));
}

static void check_mangled(const char *fixture, promise_check *check)
{
    const struct sample plain = sample_read(fixture), wide = sample_to_utf16(plain, false);
    for (uint64_t seed = 0; seed < ROUNDS; seed++) {
        struct random random = {seed};
        struct sample sample = seed % 8 == 0 ? wide : plain;
        for (size_t changes = 1 + below(&random, 6); changes > 0; changes--)
            mangle(&sample, &random);
        const char *broken = check(sample_bytes(&sample));
        if (broken)
            fail_msg("seed %d breaks this: %s", (int)seed, broken);
    }
}

TEST(any_settings_file_gives_valid_settings)
{
    check_mangled(FIXTURE("config-1.ini"), broken_by_settings);
}

TEST(any_settings_file_can_have_one_line_changed)
{
    check_mangled(FIXTURE("config-1.ini"), broken_by_editing);
    /* An added line must not change which encoding the shortest files are taken for. */
    for (int32_t byte = 0; byte <= UINT8_MAX; byte++)
        assert_null(broken_by_editing((struct bytes){&(char){(char)byte}, 1}));
}

TEST(any_scores_file_is_refused_or_outlasts_a_rewrite)
{
    check_mangled(FIXTURE("scores-1.ini"), broken_by_scores);
    check_mangled(FIXTURE("scores-2.ini"), broken_by_scores);
}

TEST(any_list_of_runs_or_career_is_refused_or_outlasts_a_rewrite)
{
    check_mangled(FIXTURE("runs-1.ini"), broken_by_runs);
    check_mangled(FIXTURE("career-1.ini"), broken_by_career);
}

TEST(any_rulings_or_receipts_are_refused_or_outlast_a_rewrite)
{
    check_mangled(FIXTURE("moderation-1.ini"), broken_by_moderation);
    check_mangled(FIXTURE("receipts-1.ini"), broken_by_receipts);
}

TEST(any_save_is_refused_or_in_range)
{
    check_mangled(FIXTURE("save-1.ini"), broken_by_save);
}

TEST(a_table_holds_the_best_ten_runs_whatever_their_order)
{
    enum { RUNS = 25 };
    for (uint64_t seed = 0; seed < 200; seed++) {
        struct random random = {seed};
        struct score_table table = {.count = 0};
        int32_t best[RUNS] = {0};
        for (int32_t i = 0; i < 4 * RUNS; i++) {
            const size_t run = (size_t)i < RUNS ? (size_t)i : below(&random, RUNS);
            const struct score_entry entry = example_entry("A", random_between(&random, 1, 40), 60, run);
            best[run] = max_of(best[run], entry.score);
            const int32_t rank = score_table_put(&table, &entry);
            assert_true(rank == 0 || score_table_find(&table, run) == rank);
        }
        assert_int_equal(table.count, TABLE_SIZE);
        for (size_t run = 0; run < RUNS; run++) {
            const int32_t rank = score_table_find(&table, run);
            if (rank == 0)
                assert_true(best[run] <= table.entries[TABLE_SIZE - 1].score);
            else
                assert_int_equal(table.entries[rank - 1].score, best[run]);
        }
        for (size_t i = 1; i < TABLE_SIZE; i++)
            assert_true(table.entries[i].score <= table.entries[i - 1].score);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_settings_file_gives_valid_settings),
        cmocka_unit_test(any_settings_file_can_have_one_line_changed),
        cmocka_unit_test(any_scores_file_is_refused_or_outlasts_a_rewrite),
        cmocka_unit_test(any_rulings_or_receipts_are_refused_or_outlast_a_rewrite),
        cmocka_unit_test(any_save_is_refused_or_in_range),
        cmocka_unit_test(a_table_holds_the_best_ten_runs_whatever_their_order),
        cmocka_unit_test(any_list_of_runs_or_career_is_refused_or_outlasts_a_rewrite),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
