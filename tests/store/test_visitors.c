/* A public arcade's files: keys, names, the roster, and who owns a row. */
#include "store/examples.h"
#include "store/visitors.h"
#include "support/check.h"
#include "support/sandbox.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { TODAY = 20310504 };

static struct paths host;
static struct problems problems;
static struct roster roster;
static uint64_t logged_in;

static int new_host(void **state)
{
    (void)state;
    problems = (struct problems){.count = 0};
    logged_in = 0;
    return setenv("XDG_DATA_HOME", sandbox_create().home, 1) != 0 || setenv("HOME", "/", 1) != 0 ||
           !paths_find(&host, &problems);
}

static bool is_present(uint64_t number)
{
    return number == logged_in;
}

static struct visitor admit(const char *text, int32_t day)
{
    static struct public_key key;
    struct visitor visitor;
    snprintf(key.text, sizeof key.text, "%s", text);
    assert_true(visitors_admit(&visitor, &host, &key, day, is_present, &problems));
    return visitor;
}

static enum claim_result claim(struct visitor visitor, const char *text)
{
    const struct name name = name_from_text(text);
    return visitors_claim_name(&host, visitor.number, &name, &problems);
}

static void write_file(const char *path, const char *text)
{
    assert_true(file_replace(path, (struct bytes){(char *)text, strlen(text)}, &problems));
}

TEST(only_a_whole_publickey_line_gives_a_key)
{
    static const char *const keyless[] = {"",
                                          "password\n",
                                          "publickey\n",
                                          "publickey ssh-rsa\n",
                                          "publickey  AAAA",
                                          "publickey ssh-rsa AAAA more",
                                          "hostbased ssh-rsa AAAA\n"};
    static struct public_key key;
    struct sample methods = sample_read(FIXTURE("ssh-user-auth.txt"));
    assert_true(public_key_parse(&key, sample_bytes(&methods)));
    assert_string_equal(key.text, "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIA+/=");
    for (size_t i = 0; i < COUNT_OF(keyless); i++)
        assert_false(public_key_parse(&key, (struct bytes){(char *)keyless[i], strlen(keyless[i])}));
}

TEST(a_key_is_compared_whole_even_where_its_number_is_anothers)
{
    const struct visitor first = admit("ssh-rsa AAAA", TODAY);
    assert_int_equal(claim(first, "Ann"), NAME_GRANTED);
    assert_string_equal(admit("ssh-rsa AAAA", TODAY + 1).name.text, "Ann");
    assert_int_equal(admit("ssh-rsa AAAA", TODAY).last_day, TODAY + 1);
    /* As if another key, one letter longer, had the same hash and had come first. */
    write_file(paths_visitor(&host, first.number, "key").text, "ssh-rsa AAAAB");
    const struct visitor second = admit("ssh-rsa AAAA", TODAY);
    assert_true(second.number != first.number && second.name.text[0] == '\0');
    assert_true(admit("ssh-rsa AAAA", TODAY).number == second.number);
}

TEST(a_name_and_those_like_it_go_to_the_first_comer)
{
    static const char *const alike[] = {"olivia",  "OLIVIA",       "O livia", "0l1via.",
                                        "OIivia",  "Оliviа",       "Olívia",  "Oli\u200bvia",
                                        "Ｏlivia", "Olivia\u0301", "_Olivia_"};
    const struct visitor first = admit("ssh-rsa A", TODAY), second = admit("ssh-rsa B", TODAY);
    assert_int_equal(claim(first, "Olivia"), NAME_GRANTED);
    for (size_t i = 0; i < COUNT_OF(alike); i++)
        if (claim(second, alike[i]) != NAME_TAKEN)
            fail_msg("%s passed", alike[i]);
    assert_int_equal(claim(second, "Olivia 2"), NAME_GRANTED);
    assert_int_equal(claim(first, "OLIVIA"), NAME_GRANTED);
    assert_int_equal(claim(first, "花子"), NAME_GRANTED);
    assert_int_equal(claim(second, "Olivia"), NAME_GRANTED);
    assert_int_equal(claim(second, "太郎"), NAME_GRANTED);
    assert_int_equal(problems.count, 0);
}

TEST(the_roster_reads_back_and_a_damaged_one_is_left)
{
    static const char *const cases[][3] = {{"version = 1", "version = 2", "from a newer Megamania"},
                                           {"= 12 ", "= 77 ", ":8: damaged (a visitor has two lines)"},
                                           {"06-01", "06-31", "two days"},
                                           {"[end]", "", "stops before [end]"}};
    struct sample fixture = sample_read(FIXTURE("visitors-1.ini")), printed = {.size = 0};
    assert_true(roster_parse(&roster, sample_bytes(&fixture), "file", &problems));
    assert_string_equal(roster_find(&roster, 12)->name.text, "Zoë #\"1\"");
    FILE *out = fmemopen(printed.data, sizeof printed.data, "w");
    roster_format(&roster, out);
    fclose(out);
    assert_string_equal(printed.data, fixture.data);
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        static const struct public_key key = {"ssh-rsa A"};
        const struct sample file = sample_replace(fixture, cases[i][0], cases[i][1]);
        problems.count = 0;
        write_file(host.roster, file.data);
        assert_false(visitors_admit(&(struct visitor){0}, &host, &key, TODAY, is_present, &problems));
        assert_contains(problems.list[0].text, cases[i][2]);
        assert_true(samples_equal(sample_read(host.roster), file));
    }
}

/* Visitor N is number N, and of the regulars the first has been away longest. */
static void fill_roster(size_t regulars)
{
    for (roster.count = 0; roster.count < MAX_VISITORS; roster.count++) {
        const int32_t last = roster.count == 0 ? 20300102 : roster.count < regulars ? 20300103 : 20300104;
        roster.list[roster.count] =
            (struct visitor){roster.count + 1, roster.count < regulars ? 20300101 : last, last, {""}};
    }
}

TEST(a_full_roster_forgets_the_least_missed_with_all_their_files)
{
    fill_roster(MAX_VISITORS / 2);
    assert_int_equal(roster_least_missed(&roster, is_present)->number, MAX_VISITORS / 2 + 1);
    fill_roster(MAX_VISITORS / 2 + 1);
    assert_int_equal(roster_least_missed(&roster, is_present)->number, 1);

    logged_in = 1;
    write_file(paths_visitor(&host, 1, "key").text, "stays");
    write_file(paths_visitor(&host, 2, "key").text, "goes");
    write_file(paths_visitor(&host, 2, "replays/duel-1.replay").text, "goes");
    FILE *out = fopen(host.roster, "w");
    roster_format(&roster, out);
    fclose(out);
    assert_int_equal(claim(admit("ssh-rsa A", TODAY), "Ann"), NAME_GRANTED);
    assert_int_equal(access(paths_visitor(&host, 1, "key").text, F_OK), 0);
    assert_int_not_equal(access(paths_visitor(&host, 2, "").text, F_OK), 0);
}

static int32_t put(struct score_table *table, uint64_t owner, int32_t score, uint64_t run)
{
    struct score_entry entry = example_entry("Ann", score, 60, run);
    entry.owners[0] = owner;
    return score_table_put(table, &entry);
}

TEST(a_visitor_has_one_row_and_a_pairs_stays_while_it_is_the_best_of_either)
{
    enum { GUEST, ANN, BO, CY };
    struct score_table table = {.count = 0};
    assert_int_equal(put(&table, ANN, 100, 1), 1);
    assert_int_equal(put(&table, ANN, 90, 2), 0);
    assert_int_equal(put(&table, ANN, 100, 3), 0);
    assert_int_equal(put(&table, ANN, 200, 4), 1);
    assert_int_equal(put(&table, BO, 200, 4), 1);
    assert_int_equal(table.count, 1);
    assert_int_equal(put(&table, CY, 300, 5), 1);
    assert_int_equal(put(&table, ANN, 300, 5), 1);
    assert_int_equal(score_table_find(&table, 4), 2);
    assert_int_equal(put(&table, BO, 250, 6), 2);
    assert_int_equal(score_table_find(&table, 4), 0);
    assert_int_equal(put(&table, GUEST, 10, 7), 3);
    assert_int_equal(put(&table, GUEST, 20, 8), 3);
    assert_int_equal(table.count, 4);
}

TEST(owners_outlast_a_rewrite)
{
    static struct scores scores;
    struct sample fixture = sample_read(FIXTURE("scores-2-owners.ini")), printed = {.size = 0};
    scores_init(&scores, "file", example_modes);
    assert_true(scores_parse(&scores, sample_bytes(&fixture), &problems));
    assert_true(entry_is_owned_by(&scores.tables[0].entries[0], 12));
    FILE *out = fmemopen(printed.data, sizeof printed.data, "w");
    assert_true(scores_format(&scores, sample_bytes(&fixture), out));
    fclose(out);
    const struct sample expected =
        sample_replace(fixture, "version = 2\n", "version = 3\n\n[file]\nid = 1\n");
    assert_string_equal(printed.data, expected.data);
}

TEST(letters_in_other_styles_are_alike_but_other_words_are_not)
{
    static const char *const alike[][2] = {{"Ann", "𝐀𝐧𝐧"},       {"Ann", "ann"},        {"Ann", "Ⓐⓝⓝ"},
                                           {"Viet", "Việt"},     {"STRASSE", "Straße"}, {"ガイ", "ｶﾞｲ"},
                                           {"Ann", "Ann\u3164"}, {"Ann", "Ann\u2800"},  {"Cy", "Ϲy"}};
    static const char *const distinct[][2] = {{"राम", "रमा"}, {"ガイ", "カイ"}, {"ดี", "ดู"}, {"🚀", "👾"}};
    const struct visitor first = admit("ssh-rsa A", TODAY), second = admit("ssh-rsa B", TODAY);
    for (size_t i = 0; i < COUNT_OF(alike); i++) {
        assert_int_equal(claim(first, alike[i][0]), NAME_GRANTED);
        if (claim(second, alike[i][1]) != NAME_TAKEN)
            fail_msg("%s passed", alike[i][1]);
    }
    for (size_t i = 0; i < COUNT_OF(distinct); i++) {
        assert_int_equal(claim(first, distinct[i][0]), NAME_GRANTED);
        assert_int_equal(claim(second, distinct[i][1]), NAME_GRANTED);
    }
}

TEST(a_key_file_is_a_whole_line_and_one_without_a_newline_still_admits)
{
    const struct visitor visitor = admit("ssh-rsa AAAA", TODAY);
    const struct replay_path path = paths_visitor(&host, visitor.number, "key");
    assert_string_equal(sample_read(path.text).data, "ssh-rsa AAAA\n");
    /* As 0.2.0 wrote it. */
    write_file(path.text, "ssh-rsa AAAA");
    assert_true(admit("ssh-rsa AAAA", TODAY).number == visitor.number);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_a_whole_publickey_line_gives_a_key),
        cmocka_unit_test_setup(a_key_is_compared_whole_even_where_its_number_is_anothers, new_host),
        cmocka_unit_test_setup(a_name_and_those_like_it_go_to_the_first_comer, new_host),
        cmocka_unit_test_setup(the_roster_reads_back_and_a_damaged_one_is_left, new_host),
        cmocka_unit_test_setup(a_full_roster_forgets_the_least_missed_with_all_their_files, new_host),
        cmocka_unit_test(a_visitor_has_one_row_and_a_pairs_stays_while_it_is_the_best_of_either),
        cmocka_unit_test_setup(owners_outlast_a_rewrite, new_host),
        cmocka_unit_test_setup(letters_in_other_styles_are_alike_but_other_words_are_not, new_host),
        cmocka_unit_test_setup(a_key_file_is_a_whole_line_and_one_without_a_newline_still_admits, new_host),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
