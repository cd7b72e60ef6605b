/* Results, medals and practice: classic's rules, under a table of medals made for the test. */
#include "profile/achievements.h"
#include "profile/rig.h"
#include "ui/pages/playback.h"
#include "ui/runs.h"
#include "ui/widgets/medal_view.h"

#include <string.h>

#define CAREER ".local/share/megamania/career.ini"

static const int32_t sizes[][2] = {{40, 16}, {60, 20}, {77, 30}, {78, 22}, {80, 24}, {120, 40}, {200, 50}};

static int32_t waves_cleared(const void *state, const struct tally *tally)
{
    (void)tally;
    return ((const struct game *)state)->level - 1;
}

static const struct medal medals[] = {
    {"hard", "Hardened", "Score 100 the long way", METAL_GOLD, MEASURE_SCORE, 100, DIFFICULTY_HARD, NULL},
    {"bronze", "Beginner", "Score 100", METAL_BRONZE, MEASURE_SCORE, 100, DIFFICULTY_EASY, NULL},
    {"silver", "Millionaire", "Score a million", METAL_SILVER, MEASURE_SCORE, 1000000, DIFFICULTY_EASY, NULL},
    {"waves", "Surfer", "Clear nine waves", METAL_FEAT, MEASURE_PROGRESS, 9, DIFFICULTY_EASY, waves_cleared},
};

static struct ui *open_menu(struct launch launch)
{
    static const struct medal_list list = {.list = medals, .count = COUNT_OF(medals)};
    static struct mode mode;
    static const struct mode *const modes[] = {&mode};
    mode = *mode_find("classic");
    mode.medals = &list;
    launch.modes = (struct mode_list){modes, 1};
    launch.mode = &mode;
    launch.has_seed = true;
    return rig_open(launch, RIG_TODAY);
}

static void play_to_wave(struct ui *ui, int32_t wave)
{
    const struct game *game = &ui->session.play.run.state.game;
    while (game->level < wave && !game_is_over(game))
        rig_play(ui, 1);
    assert_int_equal(game->level, wave);
}

static struct ui *lose_after_wave(int32_t wave)
{
    struct ui *ui = open_menu((struct launch){.kiosk = false});
    rig_choose(ui, "New game");
    play_to_wave(ui, wave + 1);
    rig_lose(ui);
    rig_accept_name(ui);
    return ui;
}

TEST(a_medal_has_its_moment_once_and_is_kept_at_once)
{
    rig_new_home();
    for (int32_t again = 0; again <= 1; again++) {
        struct ui *ui = open_menu((struct launch){.kiosk = false});
        rig_choose(ui, "New game");
        while (ui->session.play.run.state.game.score < 100)
            rig_play(ui, 1);
        rig_expect(ui, "Beginner", !again, __FILE__, __LINE__);
        const struct cues cues = ui_take_cues(ui);
        assert_int_equal(cues.list[cues.count - 1].sound == SOUND_MEDAL, !again);
        rig_play(ui, SECONDS(3));
        assert_lacks(ui, "Beginner");
        rig_press(ui, K_ESC);
        rig_choose(ui, "New game");
        rig_choose(ui, "Yes, start again");
        rig_crash(ui);
        assert_non_null(strstr(sandbox_read(rig_home(), CAREER).text, "classic.medal.bronze = 20310504\n"));
    }
    assert_null(strstr(sandbox_read(rig_home(), CAREER).text, "medal.hard"));
}

TEST(results_tell_the_whole_run_at_every_size)
{
    rig_new_home();
    struct ui *ui = lose_after_wave(2);
    const struct game *game = &ui->session.play.run.state.game;
    char how_far[64], score[32], cleared[16], ending[24];
    snprintf(how_far, sizeof how_far, "Wave %d . %s . normal", game->level, duration_format(game->tick).text);
    snprintf(score, sizeof score, "SCORE %05d   BEST %05d", game->score, game->score);
    snprintf(cleared, sizeof cleared, "%d/9", game->level - 1);
    snprintf(ending, sizeof ending, "%.20s", run_status(&ui->session.play.run).ending);
    const char *const parts[] = {"GAME OVER",
                                 how_far,
                                 score,
                                 ending,
                                 "NEW MEDAL",
                                 "Beginner",
                                 "NEXT: Surfer",
                                 "Clear nine waves",
                                 cleared,
                                 "Play again",
                                 "Watch the replay"};
    for (size_t i = 0; i < COUNT_OF(sizes) * COUNT_OF(parts); i++) {
        rig_resize(ui, sizes[i / COUNT_OF(parts)][0], sizes[i / COUNT_OF(parts)][1]);
        assert_shows(ui, parts[i % COUNT_OF(parts)]);
    }
    rig_close(ui);
}

TEST(the_score_is_held_against_the_best_before_it)
{
    char text[64];
    int32_t best = 0;
    rig_new_home();
    for (const char *waves = "306"; *waves != '\0'; waves++) {
        struct ui *ui = lose_after_wave(*waves - '0');
        const int32_t score = ui->session.play.run.state.game.score;
        if (*waves == '0')
            snprintf(text, sizeof text, "%s below the best", figures_with_commas(best - score).text);
        else
            snprintf(text, sizeof text, "A new best, by %s", figures_with_commas(score - best).text);
        assert_shows(ui, best == 0 ? "The first score" : text);
        rig_expect(ui, "NEW MEDAL", best == 0, __FILE__, __LINE__);
        best = max_of(best, score);
        rig_close(ui);
    }
}

TEST(large_figures_have_commas)
{
    const struct medal medal = {.measure = MEASURE_SCORE, .target = 1200000};
    assert_string_equal(medal_figures(&medal, 0).text, "0/1,200,000");
    assert_string_equal(medal_figures(&medal, 100000).text, "100,000/1,200,000");
    assert_string_equal(figures_with_commas(999).text, "999");
    assert_string_equal(figures_with_commas(-123456).text, "-123,456");
    assert_string_equal(figures_with_commas(INT32_MIN).text, "-2,147,483,648");
}

static struct ui *lose_with_points(const char *mode_id)
{
    struct ui *ui = rig_start(mode_id);
    rig_play(ui, SECONDS(15));
    rig_lose(ui);
    assert_true(ui->session.rank > 0);
    return ui;
}

TEST(a_name_is_asked_for_once_and_can_be_changed_from_a_framed_menu)
{
    rig_new_home();
    struct ui *ui = lose_with_points("classic");
    assert_shows(ui, "Your name: player");
    rig_press(ui, K_ENTER);
    rig_close(ui);

    ui = lose_with_points("overdrive");
    assert_lacks(ui, "Your name");
    assert_shows(ui, "player has place 1 in the table");
    assert_shows(ui, "What next?");
    rig_choose(ui, "Change the name");
    rig_press(ui, 'z');
    rig_press(ui, K_ENTER);
    const struct table_id table = ui->session.table;
    rig_close(ui);

    ui = lose_with_points("reef");
    assert_shows(ui, "z has place 1 in the table");
    assert_string_equal(rig_table(ui, table)->entries[0].name.text, "z");
    rig_close(ui);
}

TEST(medals_show_on_the_title_in_the_menu_and_on_their_page)
{
    rig_new_home();
    rig_close(lose_after_wave(1));
    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
        struct ui *ui = open_menu((struct launch){.kiosk = false});
        rig_resize(ui, sizes[i][0], sizes[i][1]);
        rig_select(ui, "Medals");
        assert_shows(ui, "Medals");
        assert_shows(ui, " 1/4");
        rig_press(ui, K_ENTER);
        assert_shows(ui, "On hard");
        rig_select(ui, "Beginner");
        assert_shows(ui, "Won on 2031-05-04");
        rig_select(ui, "Surfer");
        assert_shows(ui, "Clear nine waves");
        assert_shows(ui, "/9");
        rig_press(ui, K_ESC);
        rig_choose(ui, "All games");
        assert_shows(ui, " 1/4");
        rig_close(ui);
    }
}

TEST(any_level_reached_can_be_practised_and_practice_keeps_nothing)
{
    rig_new_home();
    struct ui *ui = open_menu((struct launch){.kiosk = false});
    assert_lacks(ui, "Practice");
    rig_choose(ui, "New game");
    play_to_wave(ui, 3);
    const uint32_t left_at = ui->session.play.run.state.game.tick;
    rig_close(ui);
    const struct file_text career = sandbox_read(rig_home(), CAREER),
                           scores = sandbox_read(rig_home(), SANDBOX_SCORES);

    ui = open_menu((struct launch){.kiosk = false});
    rig_select(ui, "Practice");
    for (const char *wave = "3123"; *wave != '\0'; wave++, rig_press(ui, K_RIGHT))
        assert_shows(ui, ((char[]){'w', 'a', 'v', 'e', ' ', *wave, '\0'}));
    rig_press(ui, K_RIGHT);
    rig_press(ui, K_ENTER);
    assert_int_equal(ui->session.play.run.state.game.level, 2);
    play_to_wave(ui, 5);
    rig_lose(ui);
    assert_shows(ui, "Practice: nothing is saved");
    rig_choose(ui, "Play again");
    assert_int_equal(ui->session.play.run.state.game.level, 2);
    rig_press(ui, K_ESC);
    rig_choose(ui, "Stop practising");
    rig_choose(ui, "Continue");
    assert_int_equal(ui->session.play.run.state.game.tick, left_at);
    rig_close(ui);
    assert_string_equal(sandbox_read(rig_home(), CAREER).text, career.text);
    assert_string_equal(sandbox_read(rig_home(), SANDBOX_SCORES).text, scores.text);
}

TEST(every_games_medals_can_be_kept)
{
    static struct career career, reread;
    rig_new_home();
    const struct path_text path = sandbox_path(rig_home(), "all.ini");
    struct problems problems = {.count = 0};
    for (size_t i = 0; i < all_modes.count; i++)
        for (size_t k = 0; k < achievements_medal_count(all_modes.list[i]); k++)
            assert_true(
                career_raise(&career, all_modes.list[i], "medal", all_modes.list[i]->medals->list[k].id, 1));
    assert_true(career_record(&career, path.text, &problems) && career_load(&reread, path.text, &problems));
    assert_true(reread.count > 0 && reread.count == career.count);
    assert_memory_equal(reread.milestones, career.milestones, sizeof career.milestones);
}

TEST(a_demo_wins_no_medal)
{
    rig_new_home();
    struct ui *ui = open_menu((struct launch){.demo = true});
    rig_pass(ui, SECONDS(20));
    assert_true(ui->session.play.run.state.game.score >= 100);
    assert_int_equal(achievements_medals(&ui->profile, ui_mode(ui)), 0);
    rig_close(ui);
    assert_false(sandbox_has(rig_home(), ".local"));
}

TEST(a_pair_is_asked_for_two_names)
{
    rig_new_home();
    struct ui *ui = rig_open((struct launch){.mode = mode_find("reef"), .setup.players = 2}, RIG_TODAY);
    ui_start_game(ui);
    rig_play(ui, SECONDS(20));
    rig_lose(ui);
    for (const char *letter = "AB"; *letter != '\0'; letter++) {
        rig_press(ui, (keycode)*letter);
        rig_press(ui, K_ENTER);
    }
    rig_close(ui);
    assert_non_null(strstr(sandbox_read(rig_home(), SANDBOX_SCORES).text, " \"A\" \"B\"\n"));
}

/* And leaves it. */
static int32_t score_at_the_viewers_end(struct ui *ui)
{
    const struct page *viewer = page_top(ui)->page;
    rig_press(ui, K_END);
    const struct playback *playback = page_state(ui);
    const int32_t score = playback->timeline.play.run.state.game.score;
    rig_press(ui, K_ESC);
    assert_ptr_not_equal(page_top(ui)->page, viewer);
    return score;
}

TEST(any_row_of_the_scores_or_the_recent_runs_opens_its_replay)
{
    int32_t scores[2];
    rig_new_home();
    for (size_t i = 0; i < COUNT_OF(scores); i++) {
        struct ui *ui = lose_after_wave(i == 0 ? 3 : 0);
        scores[i] = ui->session.play.run.state.game.score;
        rig_choose(ui, "Watch the replay");
        assert_int_equal(score_at_the_viewers_end(ui), scores[i]);
        assert_shows(ui, "Play again");
        rig_close(ui);
    }
    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
        struct ui *ui = open_menu((struct launch){.kiosk = false});
        rig_resize(ui, sizes[i][0], sizes[i][1]);
        rig_choose(ui, "All games");
        rig_choose(ui, "Scores");
        for (size_t recent = 0; recent <= 1; recent++) {
            rig_select(ui, "");
            for (size_t row = 0; row < COUNT_OF(scores); row++, rig_press(ui, K_DOWN)) {
                assert_shows(ui, " wave ");
                rig_press(ui, K_ENTER);
                assert_int_equal(score_at_the_viewers_end(ui), scores[row ^ recent]);
            }
            if (!recent)
                rig_choose(ui, "Recent runs");
        }
        rig_close(ui);
    }
}

TEST(scores_open_on_the_last_game_played_and_say_how_it_ended)
{
    rig_new_home();
    struct ui *ui = rig_start("mothership");
    rig_play(ui, SECONDS(60));
    rig_lose(ui);
    rig_close(ui);
    ui = rig_open((struct launch){.mode = NULL}, RIG_TODAY);
    rig_choose(ui, "Scores");
    assert_shows(ui, "Mothership");
    assert_shows(ui, " lost ");
    rig_close(ui);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_medal_has_its_moment_once_and_is_kept_at_once),
        cmocka_unit_test(results_tell_the_whole_run_at_every_size),
        cmocka_unit_test(the_score_is_held_against_the_best_before_it),
        cmocka_unit_test(large_figures_have_commas),
        cmocka_unit_test(a_name_is_asked_for_once_and_can_be_changed_from_a_framed_menu),
        cmocka_unit_test(medals_show_on_the_title_in_the_menu_and_on_their_page),
        cmocka_unit_test(any_level_reached_can_be_practised_and_practice_keeps_nothing),
        cmocka_unit_test(every_games_medals_can_be_kept),
        cmocka_unit_test(a_demo_wins_no_medal),
        cmocka_unit_test(a_pair_is_asked_for_two_names),
        cmocka_unit_test(scores_open_on_the_last_game_played_and_say_how_it_ended),
        cmocka_unit_test(any_row_of_the_scores_or_the_recent_runs_opens_its_replay),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
