/* The engine's side of a daily run, for a mode that is classic with one added. */
#include "keep/chase.h"
#include "keep/rig.h"

#include <locale.h>
#include <string.h>

static uint64_t seed_of(int32_t day)
{
    return (uint64_t)day * 3;
}

static const struct twist *twist_of(int32_t day, int32_t which)
{
    static const struct twist twists[] = {{"Fog", "It is foggy"}, {"Rain", "It rains"}, {"Snow", "It snows"}};
    return &twists[(day + which) % (int32_t)COUNT_OF(twists)];
}

static struct marks marks_of(const void *state)
{
    (void)state;
    return (struct marks){{MARK_FLAWLESS, MARK_CLEARED, MARK_SHIP_LOST, MARK_FELL}, 4, 3};
}

static struct arcade *open_title(int32_t today, int32_t day_given)
{
    static const struct daily daily = {seed_of, twist_of, marks_of};
    static struct mode mode;
    static const struct mode *const modes[] = {&mode};
    mode = *mode_find("classic");
    mode.daily = &daily;
    return rig_open((struct launch){.modes = {modes, 1}, .has_day = day_given != 0, .setup.daily = day_given},
                    today);
}

static struct arcade *start_daily(int32_t today)
{
    struct arcade *arcade = open_title(today, 0);
    rig_choose(arcade, "Daily");
    rig_choose(arcade, "Play today's run");
    rig_play(arcade, SECONDS(10));
    return arcade;
}

TEST(a_daily_run_has_the_days_seed_and_table)
{
    rig_new_home();
    struct arcade *arcade = start_daily(RIG_TODAY);
    assert_int_equal(arcade->session.play.ticket.setup.seed, seed_of(RIG_TODAY));
    rig_lose(arcade);
    rig_press(arcade, 'Q');
    rig_press(arcade, K_ENTER);
    rig_choose(arcade, "Play again");
    assert_int_equal(arcade->session.play.run.state.game.daily, RIG_TODAY);
    rig_close(arcade);

    arcade = open_title(RIG_TODAY + 1, 0);
    assert_int_equal(rig_table(arcade, daily_table(0, RIG_TODAY))->count, 1);
    assert_int_equal(rig_table(arcade, daily_table(0, 0))->count, 0);
    rig_choose(arcade, "Daily");
    assert_shows(arcade, twist_of(RIG_TODAY + 1, 1)->line);
    assert_shows(arcade, "No scores yet");
    rig_choose(arcade, "Each day's table");
    rig_select(arcade, "Day");
    rig_press(arcade, K_LEFT);
    assert_shows(arcade, " 1 Q ");
    rig_press(arcade, K_RIGHT);
    assert_shows(arcade, "No scores yet");
    rig_close(arcade);
}

TEST(a_streak_counts_days_in_a_row_and_lasts_until_one_is_missed)
{
    static const struct {
        int32_t day, before, after, longest;
    } days[] = {{20311230, 0, 1, 1},
                {20311231, 1, 2, 2},
                {20311231, 2, 2, 2},
                {20320101, 2, 3, 3},
                {20320103, 0, 1, 3}};
    rig_new_home();
    for (size_t i = 0; i < COUNT_OF(days); i++) {
        struct arcade *arcade = open_title(days[i].day, 0);
        assert_int_equal(chase_streak(&arcade->records, arcade_mode(arcade)).days, days[i].before);
        rig_close(arcade);
        rig_close(start_daily(days[i].day));
        arcade = open_title(days[i].day, 0);
        char text[32];
        snprintf(text, sizeof text, "streak %d", days[i].after);
        assert_shows(arcade, text);
        assert_int_equal(chase_streak(&arcade->records, arcade_mode(arcade)).longest, days[i].longest);
        rig_close(arcade);
    }
}

TEST(another_day_is_practice)
{
    rig_new_home();
    struct arcade *arcade = open_title(RIG_TODAY, RIG_TODAY - 1);
    assert_shows(arcade, "2031-05-03");
    rig_choose(arcade, "Practise this day");
    rig_play(arcade, SECONDS(10));
    assert_int_equal(arcade->session.play.run.state.game.daily, RIG_TODAY - 1);
    rig_lose(arcade);
    assert_shows(arcade, "(practice)");
    rig_close(arcade);
    assert_false(sandbox_has(rig_home(), ".local"));
}

TEST(an_unfinished_daily_run_is_continued_from_its_page)
{
    rig_new_home();
    rig_close(start_daily(RIG_TODAY));
    struct arcade *arcade = open_title(RIG_TODAY, 0);
    rig_choose(arcade, "Daily");
    rig_press(arcade, K_ENTER);
    assert_shows(arcade, "PAUSED");
    assert_true(arcade->session.play.run.state.game.tick == SECONDS(10) &&
                arcade->session.table.day == RIG_TODAY);
    rig_close(arcade);
}

TEST(the_result_is_copied_by_a_key_and_printed_on_leaving)
{
    static const char *const ways[][2] = {{"C.UTF-8", "🟩🟦🟧\n🟥\n"}, {"C", "#+o\nx\n"}};
    for (size_t i = 0; i < COUNT_OF(ways); i++) {
        char copied[CLIPBOARD_SIZE], printed[CLIPBOARD_SIZE] = "", start[128];
        assert_non_null(setlocale(LC_CTYPE, ways[i][0]));
        rig_new_home();
        struct arcade *arcade = start_daily(RIG_TODAY);
        const struct game *game = &arcade->session.play.run.state.game;
        rig_lose(arcade);
        rig_press(arcade, 'c');
        assert_false(arcade_take_clipboard(arcade, copied));
        rig_press(arcade, K_ENTER);
        assert_shows(arcade, "Streak: 1 day ");
        rig_press(arcade, 'c');
        assert_true(arcade_take_clipboard(arcade, copied));
        const size_t length =
            (size_t)snprintf(start, sizeof start, "Megamania daily 2031-05-04\n%d points, wave %d\n",
                             game->score, game->level);
        assert_memory_equal(copied, start, length);
        assert_string_equal(copied + length, ways[0][1]);

        FILE *out = fmemopen(printed, sizeof printed, "w");
        arcade_print_parting(arcade, out);
        fclose(out);
        assert_memory_equal(printed, start, length);
        assert_string_equal(printed + length, ways[i][1]);
        rig_close(arcade);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_daily_run_has_the_days_seed_and_table),
        cmocka_unit_test(a_streak_counts_days_in_a_row_and_lasts_until_one_is_missed),
        cmocka_unit_test(another_day_is_practice),
        cmocka_unit_test(an_unfinished_daily_run_is_continued_from_its_page),
        cmocka_unit_test(the_result_is_copied_by_a_key_and_printed_on_leaving),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
