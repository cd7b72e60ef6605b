/* The engine's side of a daily run, for a mode that is classic with one added. */
#include "profile/daily.h"
#include "profile/rig.h"
#include "ui/runs.h"
#include "ui/widgets/medal_view.h"

#include <locale.h>
#include <stdlib.h>
#include <string.h>

static uint64_t seed_of(int32_t day)
{
    return (uint64_t)day * 3;
}

static const struct twist *twist_of(int32_t rules, int32_t day, int32_t which)
{
    (void)rules;
    static const struct twist twists[] = {{"Fog", "It is foggy"}, {"Rain", "It rains"}, {"Snow", "It snows"}};
    return &twists[(day + which) % (int32_t)COUNT_OF(twists)];
}

static struct grades grades_of(const void *state)
{
    (void)state;
    return (struct grades){{GRADE_FLAWLESS, GRADE_CLEARED, GRADE_SHIP_LOST, GRADE_FELL}, 4, 3};
}

static struct ui *open_title(int32_t today, int32_t day_given)
{
    static const struct daily daily = {.seed = seed_of, .twist = twist_of, .grades = grades_of};
    static struct mode mode;
    static const struct mode *const modes[] = {&mode};
    mode = *mode_find("classic");
    mode.daily = &daily;
    return rig_open((struct launch){.modes = {modes, 1}, .has_day = day_given != 0, .setup.daily = day_given},
                    today);
}

static struct ui *start_daily(int32_t today)
{
    struct ui *ui = open_title(today, 0);
    rig_choose(ui, "Daily");
    rig_choose(ui, "Play today's run");
    if (!ui->session.active)
        rig_choose(ui, "Yes, start again");
    rig_play(ui, SECONDS(10));
    return ui;
}

TEST(a_daily_run_has_the_days_seed_and_table)
{
    rig_new_home();
    struct ui *ui = start_daily(RIG_TODAY);
    assert_int_equal(ui->session.play.info.setup.seed, seed_of(RIG_TODAY));
    rig_lose(ui);
    rig_press(ui, 'Q');
    rig_press(ui, K_ENTER);
    rig_choose(ui, "Play again");
    assert_int_equal(ui->session.play.run.state.game.daily, RIG_TODAY);
    rig_close(ui);

    ui = open_title(RIG_TODAY + 1, 0);
    assert_int_equal(rig_table(ui, profile_daily_table(&ui->profile, 0, RIG_TODAY))->count, 1);
    assert_int_equal(rig_table(ui, profile_daily_table(&ui->profile, 0, 0))->count, 0);
    rig_choose(ui, "Daily");
    assert_shows(ui, twist_of(1, RIG_TODAY + 1, 1)->line);
    assert_shows(ui, "No scores yet");
    rig_choose(ui, "Daily scores");
    rig_select(ui, "Day");
    rig_press(ui, K_LEFT);
    assert_shows(ui, " 1 Q ");
    rig_press(ui, K_RIGHT);
    assert_shows(ui, "No scores yet");
    rig_close(ui);
}

TEST(a_streak_counts_the_days_played_and_lasts_until_two_in_a_row_are_missed)
{
    static const struct {
        int32_t day, before, after, longest;
    } days[] = {{20311230, 0, 1, 1}, {20311231, 1, 2, 2}, {20311231, 2, 2, 2},
                {20320101, 2, 3, 3}, {20320103, 3, 4, 4}, {20320106, 0, 1, 4}};
    rig_new_home();
    for (size_t i = 0; i < COUNT_OF(days); i++) {
        struct ui *ui = open_title(days[i].day, 0);
        assert_int_equal(daily_streak(&ui->profile, ui_mode(ui)).days, days[i].before);
        rig_close(ui);
        rig_close(start_daily(days[i].day));
        ui = open_title(days[i].day, 0);
        char text[32];
        snprintf(text, sizeof text, "streak %d", days[i].after);
        assert_shows(ui, text);
        assert_int_equal(daily_streak(&ui->profile, ui_mode(ui)).longest, days[i].longest);
        rig_close(ui);
    }
}

static time_t local_time(int year, int month, int day, int hour)
{
    struct tm local = {
        .tm_year = year - 1900, .tm_mon = month - 1, .tm_mday = day, .tm_hour = hour, .tm_isdst = -1};
    return mktime(&local);
}

static int32_t streak_after_playing(time_t moment)
{
    struct ui *ui = open_title(day_from_time(moment), 0);
    ui_set_clock(ui, moment);
    ui_start_daily(ui);
    rig_play(ui, SECONDS(4));
    const int32_t days = daily_streak(&ui->profile, ui_mode(ui)).days;
    rig_close(ui);
    return days;
}

static void move_to(const char *zone)
{
    assert_int_equal(setenv("TZ", zone, 1), 0);
    tzset();
}

/* Los Angeles, Kiritimati, Kathmandu, London and Baker Island. */
static const char *const zones[] = {"PST8PDT,M3.2.0,M11.1.0", "LINT-14", "NPT-5:45",
                                    "GMT0BST,M3.5.0/1,M10.5.0", "BIT12"};

TEST(in_los_angeles_monday_at_three_and_tuesday_at_five_are_a_streak)
{
    move_to(zones[0]);
    rig_new_home();
    assert_int_equal(streak_after_playing(local_time(2031, 1, 6, 15)), 1);
    assert_int_equal(streak_after_playing(local_time(2031, 1, 7, 17)), 2);
    assert_int_equal(streak_after_playing(local_time(2031, 1, 10, 17)), 1);
}

TEST(one_who_plays_on_each_of_their_own_days_never_loses_a_streak_even_at_a_years_end)
{
    /* As far apart, and as close together, as two days allow. */
    static const int hours[] = {0, 23, 0, 23, 15, 17, 1};
    for (size_t zone = 0; zone < COUNT_OF(zones); zone++) {
        int32_t played = 0;
        int32_t last = 0;
        move_to(zones[zone]);
        rig_new_home();
        for (int day = 0; day < (int)COUNT_OF(hours); day++) {
            const time_t moment = local_time(2031, 12, 29 + day, hours[day]);
            played += day_from_time(moment) != last;
            last = day_from_time(moment);
            assert_int_equal(streak_after_playing(moment), played);
        }
    }
}

TEST(the_page_says_when_the_next_day_opens_in_the_players_own_time)
{
    static const char *const winter[] = {"16:00", "14:00", "05:45", "00:00", "12:00"};
    static const char *const summer[] = {"17:00", "14:00", "05:45", "01:00", "12:00"};
    rig_new_home();
    for (size_t i = 0; i < 2 * COUNT_OF(zones); i++) {
        const int32_t day = i % 2 ? 20310701 : 20311231;
        char line[64];
        move_to(zones[i / 2]);
        struct ui *ui = open_title(day, 0);
        ui_set_clock(ui, day_end(day) - 9000);
        rig_choose(ui, "Daily");
        snprintf(line, sizeof line, "New daily at %s, in 2 h 30 min", (i % 2 ? summer : winter)[i / 2]);
        assert_shows(ui, line);
        rig_close(ui);
    }
}

TEST(the_marks_are_shares_of_the_autopilots_score_and_each_is_told_once_reached)
{
    static struct play flown;
    rig_new_home();
    struct ui *ui =
        rig_open((struct launch){.mode = mode_find("overdrive"), .setup.daily = RIG_TODAY}, RIG_TODAY);
    play_start(&flown, &(struct run_info){.mode = ui_mode(ui), .setup.daily = RIG_TODAY},
               (struct terms){.logged = false});
    play_seat_all(&flown, SEAT_AUTOPILOT);
    for (struct events events; play_advance(&flown, &events);)
        continue;
    rig_pass(ui, SECONDS(2));
    ui_start_daily(ui);
    for (int32_t mark = 0; mark < PAR_MARKS; mark++) {
        const int32_t exact = scale(flown.run.state.game.score, (const int32_t[]){10, 50, 100}[mark], 100);
        char line[32];
        snprintf(line, sizeof line, "%s score reached", par_mark_name(mark));
        assert_in_range(ui->par.marks[mark], exact - exact / 10, exact);
        while (ui->session.play.run.state.game.score < ui->par.marks[mark])
            rig_play(ui, 1);
        if (ui->session.active)
            assert_string_equal(ui->view.message, line);
    }
    assert_non_null(strstr(share_text(&ui->session.play, &ui->par, true).whole, ", Gold mark\n"));
    rig_close(ui);
}

TEST(the_results_hold_the_score_against_each_mark)
{
    rig_new_home();
    struct ui *ui =
        rig_open((struct launch){.mode = mode_find("overdrive"), .setup.daily = RIG_TODAY}, RIG_TODAY);
    ui_start_daily(ui);
    rig_lose(ui);
    par_finish(&ui->par);
    assert_int_equal(par_marks_reached(&ui->par, ui->session.play.run.state.game.score), 0);
    assert_shows(ui, "SCORES TO REACH");
    for (int32_t mark = 0; mark < PAR_MARKS; mark++)
        assert_shows(ui, figures_with_commas(ui->par.marks[mark]).text);
    rig_resize(ui, 40, 16);
    assert_shows(ui, "Bronze at");
    assert_shows(ui, figures_with_commas(ui->par.marks[0]).text);
    rig_close(ui);
}

TEST(attempts_are_counted_by_the_day_and_one_that_never_scores_is_none)
{
    static const int32_t days[][2] = {
        {20310504, 1}, {20310504, 2}, {20310505, 1}, {20310504, 3}, {20310604, 1}};
    rig_new_home();
    for (size_t i = 0; i < COUNT_OF(days); i++) {
        struct ui *ui = open_title(days[i][0], 0);
        ui_start_daily(ui);
        ui_start_daily(ui);
        rig_play(ui, SECONDS(4));
        assert_int_equal(ui->session.play.info.attempt, days[i][1]);
        rig_close(ui);
    }
}

TEST(another_day_is_practice)
{
    rig_new_home();
    struct ui *ui = open_title(RIG_TODAY, RIG_TODAY - 1);
    assert_shows(ui, "2031-05-03");
    rig_choose(ui, "Practise this day");
    rig_play(ui, SECONDS(10));
    assert_int_equal(ui->session.play.run.state.game.daily, RIG_TODAY - 1);
    rig_lose(ui);
    assert_shows(ui, ", practice");
    rig_close(ui);
    assert_false(sandbox_has(rig_home(), ".local"));
}

TEST(an_unfinished_daily_run_is_continued_from_its_page)
{
    rig_new_home();
    rig_close(start_daily(RIG_TODAY));
    struct ui *ui = open_title(RIG_TODAY, 0);
    rig_choose(ui, "Daily");
    rig_press(ui, K_ENTER);
    assert_shows(ui, "PAUSED");
    assert_true(ui->session.play.run.state.game.tick == SECONDS(10) && ui->session.table.day == RIG_TODAY);
    rig_close(ui);
}

TEST(the_result_is_copied_by_a_key_and_printed_on_leaving)
{
    static const char *const ways[][2] = {{"C.UTF-8", "⭐🟦🔻\n❌\n"}, {"C", "#+o\nx\n"}};
    for (size_t i = 0; i < COUNT_OF(ways); i++) {
        char copied[CLIPBOARD_SIZE], printed[CLIPBOARD_SIZE] = "", texts[2][CLIPBOARD_SIZE];
        assert_non_null(setlocale(LC_CTYPE, ways[i][0]));
        rig_new_home();
        struct ui *ui = start_daily(RIG_TODAY);
        const struct game *game = &ui->session.play.run.state.game;
        rig_lose(ui);
        rig_press(ui, 'c');
        assert_false(ui_take_clipboard(ui, copied));
        rig_press(ui, K_ENTER);
        assert_shows(ui, "Streak: 1 day ");
        rig_press(ui, 'c');
        assert_true(ui_take_clipboard(ui, copied));
        const struct challenge challenge = challenge_of_play(&ui->session.play);
        for (size_t way = 0; way < COUNT_OF(ways); way++)
            snprintf(texts[way], sizeof texts[way],
                     "Megamania daily 2031-05-04, attempt 1\n%s, %s\n%d points, wave %d, Bronze at %d\n%s"
                     "megamania --challenge %s\n",
                     twist_of(1, RIG_TODAY, 0)->name, twist_of(1, RIG_TODAY, 1)->name, game->score,
                     game->level, ui->par.marks[METAL_BRONZE], ways[way][1],
                     challenge_format(&challenge).text);
        assert_string_equal(copied, texts[0]);

        FILE *out = fmemopen(printed, sizeof printed, "w");
        ui_print_parting(ui, out);
        fclose(out);
        assert_string_equal(printed, texts[i]);
        rig_close(ui);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_daily_run_has_the_days_seed_and_table),
        cmocka_unit_test(a_streak_counts_the_days_played_and_lasts_until_two_in_a_row_are_missed),
        cmocka_unit_test(in_los_angeles_monday_at_three_and_tuesday_at_five_are_a_streak),
        cmocka_unit_test(one_who_plays_on_each_of_their_own_days_never_loses_a_streak_even_at_a_years_end),
        cmocka_unit_test(the_page_says_when_the_next_day_opens_in_the_players_own_time),
        cmocka_unit_test(the_marks_are_shares_of_the_autopilots_score_and_each_is_told_once_reached),
        cmocka_unit_test(the_results_hold_the_score_against_each_mark),
        cmocka_unit_test(attempts_are_counted_by_the_day_and_one_that_never_scores_is_none),
        cmocka_unit_test(another_day_is_practice),
        cmocka_unit_test(an_unfinished_daily_run_is_continued_from_its_page),
        cmocka_unit_test(the_result_is_copied_by_a_key_and_printed_on_leaving),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
