/* Rivals, races and challenges, through the pages in simulated time. */
#include "play/race.h"
#include "profile/achievements.h"
#include "profile/rig.h"
#include "session/racing.h"
#include "store/visitors.h"
#include "ui/racing.h"
#include "ui/runs.h"
#include "ui/widgets/medal_view.h"

#include <stdarg.h>
#include <string.h>

static const struct table_id classic = {0, DIFFICULTY_NORMAL, 1, 0, 1};

__attribute__((format(printf, 1, 2))) static const char *text(const char *format, ...)
{
    static char line[96];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line, sizeof line, format, arguments);
    va_end(arguments);
    return line;
}

static int32_t score_of(const struct ui *ui)
{
    return ui->session.play.run.state.game.score;
}

/* The work on a rival is done in the UI's own ticks, which rig_play leaves out. */
static void play_to_split(struct ui *ui, int32_t stage)
{
    profile_flush(&ui->profile);
    page_top(ui)->ticks = 2;
    while (ui->session.play.progress.stages < stage) {
        assert_true(ui->session.active);
        ui_work_ahead(ui);
        rig_play(ui, 1);
    }
}

/* With no key held, and no autofire. */
static void idle(struct ui *ui, int32_t ticks)
{
    play_command(&ui->session.play, 0, (struct command){.aiming = false});
    for (; ticks > 0 && ui->session.active; ticks--)
        ui_advance(ui);
}

static void lose_and_sign(struct ui *ui)
{
    idle(ui, SECONDS(600));
    rig_lose(ui);
    rig_accept_name(ui);
}

/* A lost run of classic that has finished two waves. Returns its score after the first. */
static int32_t set_a_best(struct ui *ui)
{
    play_to_split(ui, 1);
    const int32_t split = score_of(ui);
    play_to_split(ui, 2);
    lose_and_sign(ui);
    return split;
}

static void paste(struct ui *ui, const char *pasted)
{
    struct paste clip = {.is_cut = false};
    snprintf(clip.text, sizeof clip.text, "%s", pasted);
    ui_input(ui, &(struct input_event){INPUT_PASTE, .paste = &clip}, ui->now);
}

static struct challenge_code code_of(const char *mode, struct setup setup, int32_t score)
{
    static struct play play;
    play_start(&play, &(struct run_info){.mode = mode_find(mode), .setup = setup},
               (struct terms){.logged = false});
    const struct challenge challenge = challenge_of(&play.info, (struct standing){.score = score});
    return challenge_format(&challenge);
}

TEST(the_rival_is_the_players_own_best)
{
    rig_new_home();
    struct ui *ui = rig_start("classic");
    assert_null(ui_rival(ui));
    const int32_t split = set_a_best(ui), best = score_of(ui);
    rig_choose(ui, "Play again");
    /* A worse start, in which the shield kills bees for no points. */
    idle(ui, SECONDS(8));
    play_to_split(ui, 1);
    const int32_t lead = score_of(ui) - split;
    assert_true(lead < 0);
    assert_string_equal(ui->view.message, text("%d behind your best", -lead));
    rig_play(ui, SECONDS(1));
    ui->view.message_ticks = 0;
    assert_shows(ui, text(" %d", lead));
    assert_shows(ui, "LEAD");
    lose_and_sign(ui);
    assert_shows(ui, text("%s below the best", figures_with_commas(best - score_of(ui)).text));
    assert_shows(ui, "Fell behind at wave 1");
    rig_close(ui);
}

TEST(it_can_be_switched_off_and_is_then_not_worked_out)
{
    rig_new_home();
    struct ui *ui = rig_start("classic");
    set_a_best(ui);
    ui_step_setting(ui, SETTING_RIVAL, 1);
    rig_choose(ui, "Play again");
    play_to_split(ui, 1);
    assert_int_equal(ui->view.message_ticks, 0);
    assert_lacks(ui, "LEAD");
    assert_null(ui->session.rival.play);
    rig_close(ui);
}

TEST(a_best_whose_replay_is_gone_is_still_a_score_to_beat)
{
    rig_new_home();
    struct ui *ui = rig_start("classic");
    set_a_best(ui);
    const int32_t best = score_of(ui);
    profile_flush(&ui->profile);
    assert_int_equal(
        remove(paths_replay(&ui->launch.paths, "classic", rig_table(ui, classic)->entries[0].replay).text),
        0);
    rig_choose(ui, "Play again");
    play_to_split(ui, 1);
    assert_string_equal(ui->view.message, text("%d to go", best - score_of(ui)));
    assert_int_equal(ui->notices.incoming.count, 0);
    rig_close(ui);
}

TEST(a_row_of_scores_is_raced_on_its_very_setup_again_and_again)
{
    rig_new_home();
    struct ui *ui = rig_open((struct launch){.mode = mode_find("classic")}, RIG_TODAY);
    ui_start_game(ui);
    const uint64_t seed = ui->session.play.info.setup.seed;
    set_a_best(ui);
    const int32_t best = score_of(ui);
    page_go(ui, &title_page);
    rig_choose(ui, "Scores");
    rig_select(ui, "");
    assert_shows(ui, "R: Race");
    rig_press(ui, 'r');
    for (int32_t round = 0; round < 2; round++) {
        assert_int_equal(ui->session.play.info.setup.seed, seed);
        assert_shows(ui, text("Beat player: %d points", best));
        play_to_split(ui, 1);
        assert_string_equal(ui->view.message, "Equal with player");
        play_to_split(ui, 4);
        assert_string_equal(ui->view.message, text("%d ahead of player", score_of(ui) - best));
        lose_and_sign(ui);
        assert_shows(ui, text("You beat player by %d", score_of(ui) - best));
        assert_shows(ui, "Took the lead at wave 3");
        rig_choose(ui, "Play again");
    }
    rig_close(ui);
    ui = rig_start("classic");
    assert_int_equal(rig_table(ui, classic)->count, 3);
    rig_close(ui);
}

TEST(a_replay_that_is_being_watched_can_be_raced)
{
    rig_new_home();
    struct ui *ui = rig_start("classic");
    set_a_best(ui);
    rig_choose(ui, "Watch the replay");
    rig_pass(ui, SECONDS(1));
    rig_press(ui, 'r');
    play_to_split(ui, 2);
    assert_string_equal(ui->view.message, "Equal with player");
    rig_close(ui);
}

TEST(a_copied_result_is_a_challenge_on_the_title_screen_of_every_game)
{
    for (size_t i = 0; i < all_modes.count; i++) {
        char copied[CLIPBOARD_SIZE];
        rig_new_home();
        struct ui *ui = rig_open((struct launch){.mode = all_modes.list[i]}, RIG_TODAY);
        ui->choices[i].difficulty = DIFFICULTY_HARD;
        ui_start_game(ui);
        rig_play(ui, SECONDS(2));
        lose_and_sign(ui);
        const struct setup setup = ui->session.play.info.setup;
        const int32_t score = score_of(ui);
        rig_choose(ui, "Copy the result");
        assert_true(ui_take_clipboard(ui, copied));
        rig_close(ui);

        rig_new_home();
        ui = rig_open((struct launch){.mode = NULL}, RIG_TODAY);
        paste(ui, copied);
        const struct run_info *info = &ui->session.play.info;
        assert_ptr_equal(info->mode, all_modes.list[i]);
        assert_true(info->setup.seed == setup.seed && info->setup.difficulty == DIFFICULTY_HARD &&
                    info->setup.heat == setup.heat && play_counts(&ui->session.play));
        assert_shows(ui, text("Beat your rival: %d points", score));
        rig_close(ui);
    }
}

TEST(a_pasted_typo_is_named_and_starts_nothing)
{
    struct challenge_code code = code_of("classic", (struct setup){.seed = 9}, 100);
    code.text[5] = code.text[5] == '1' ? '2' : '1';
    rig_new_home();
    struct ui *ui = rig_open((struct launch){.mode = NULL}, RIG_TODAY);
    paste(ui, code.text);
    rig_pass(ui, 1);
    assert_shows(ui, "has a typo");
    assert_false(ui->session.active);
    rig_close(ui);
}

TEST(a_challenge_that_is_continued_keeps_its_score_to_beat)
{
    rig_new_home();
    struct ui *ui = rig_open((struct launch){.mode = NULL}, RIG_TODAY);
    paste(ui, code_of("classic", (struct setup){.difficulty = DIFFICULTY_NORMAL}, 54300).text);
    rig_play(ui, SECONDS(5));
    rig_close(ui);
    ui = rig_open((struct launch){.mode = mode_find("classic")}, RIG_TODAY);
    rig_choose(ui, "Continue");
    assert_shows(ui, "Race again");
    rig_choose(ui, "Continue");
    assert_shows(ui, "54300");
    lose_and_sign(ui);
    assert_shows(ui, text("Your rival won by %d", 54300 - score_of(ui)));
    rig_close(ui);
}

TEST(what_counts_as_a_daily_run_and_what_is_practice)
{
    const struct {
        const char *mode;
        struct setup setup;
        bool counts;
    } cases[] = {{"overdrive", {.daily = RIG_TODAY}, true},
                 {"overdrive", {.daily = RIG_TODAY - 1}, false},
                 {"overdrive", {.rules = 1}, false},
                 {"classic", {.level = 5}, false},
                 {"wasteland", {.resume = {2, 9000, 60, {100, 40}}}, false}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        rig_new_home();
        struct ui *ui = rig_open((struct launch){.mode = NULL}, RIG_TODAY);
        paste(ui, code_of(cases[i].mode, cases[i].setup, 10).text);
        rig_play(ui, SECONDS(20));
        assert_true(ui->session.active && ui->session.table.day == cases[i].setup.daily);
        assert_int_equal(play_counts(&ui->session.play), cases[i].counts);
        rig_close(ui);
        assert_int_equal(sandbox_has(rig_home(), SANDBOX_SCORES), cases[i].counts);
    }
}

static bool is_nobody(uint64_t number)
{
    return number == 0;
}

/* At the title screen of a public arcade. */
static struct ui *visit(const char *name)
{
    static struct paths host;
    static struct public_key key;
    struct problems problems = {.count = 0};
    struct launch launch = {.kiosk = true};
    snprintf(key.text, sizeof key.text, "ssh-rsa %s", name);
    assert_true(paths_find(&host, &problems));
    assert_true(visitors_admit(&launch.visitor, &host, &key, RIG_TODAY, is_nobody, &problems));
    launch.visitor.name = name_from_text(name);
    return rig_open(launch, RIG_TODAY);
}

TEST(in_an_arcade_a_challenge_takes_a_row_only_if_it_is_the_daily_run)
{
    rig_new_home();
    struct ui *ui = visit("Ann");
    paste(ui, code_of("classic", (struct setup){.difficulty = DIFFICULTY_NORMAL}, 100).text);
    play_to_split(ui, 1);
    rig_close(ui);

    ui = visit("Ann");
    rig_choose(ui, "Classic");
    rig_choose(ui, "Continue");
    rig_choose(ui, "Continue");
    play_to_split(ui, 4);
    lose_and_sign(ui);
    assert_shows(ui, "not ranked here");
    assert_true(achievements_level_reached(&ui->profile, ui_mode(ui)) > 1);
    page_go(ui, &title_page);
    paste(ui, code_of("overdrive", (struct setup){.daily = RIG_TODAY}, 100).text);
    rig_play(ui, SECONDS(20));
    ui_pause(ui);
    profile_flush(&ui->profile);
    assert_int_equal(rig_table(ui, classic)->count, 0);
    assert_int_equal(rig_table(ui, ui->session.table)->count, 1);
    rig_close(ui);
}

TEST(in_an_arcade_the_rival_is_never_another_visitor)
{
    static const char *const names[] = {"Ann", "Bo"};
    int32_t scores[2];
    rig_new_home();
    for (int32_t i = 0; i < 4; i++) {
        struct ui *ui = visit(names[i % 2]);
        ui_start_game(ui);
        if (i < 2) {
            assert_null(ui_rival(ui));
            play_to_split(ui, 3 - 2 * i);
            lose_and_sign(ui);
            scores[i] = score_of(ui);
        } else {
            assert_int_equal(ui_rival(ui)->challenge.score, scores[i % 2]);
        }
        rig_close(ui);
    }
}

TEST(a_challenge_asks_before_it_costs_a_save_point)
{
    rig_new_home();
    struct ui *ui = rig_start("wasteland");
    play_to_split(ui, 1);
    rig_play(ui, 2);
    session_give_up(&ui->session);
    rig_close(ui);
    ui = rig_open((struct launch){.mode = NULL}, RIG_TODAY);
    paste(ui, code_of("wasteland", (struct setup){.seed = 9}, 100).text);
    assert_shows(ui, "Discard the saved game?");
    assert_false(ui->session.active);
    rig_choose(ui, "Yes, start again");
    assert_true(racing_is_race(&ui->session) && ui->session.play.info.setup.seed == 9);
    rig_close(ui);
}

TEST(no_tick_does_much_of_the_work_and_the_first_does_none)
{
    rig_new_home();
    struct ui *ui = rig_open(
        (struct launch){.mode = mode_find("overdrive"), .kiosk = true, .setup.daily = RIG_TODAY}, RIG_TODAY);
    rig_pass(ui, 1);
    assert_int_equal(ui->par.play->progress.at, 0);
    assert_shows(ui, "Calculating the scores");
    rig_pass(ui, SECONDS(1));
    assert_in_range(ui->par.play->progress.at, 1, SECONDS(300));
    rig_close(ui);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_rival_is_the_players_own_best),
        cmocka_unit_test(it_can_be_switched_off_and_is_then_not_worked_out),
        cmocka_unit_test(a_best_whose_replay_is_gone_is_still_a_score_to_beat),
        cmocka_unit_test(a_row_of_scores_is_raced_on_its_very_setup_again_and_again),
        cmocka_unit_test(a_replay_that_is_being_watched_can_be_raced),
        cmocka_unit_test(a_copied_result_is_a_challenge_on_the_title_screen_of_every_game),
        cmocka_unit_test(a_pasted_typo_is_named_and_starts_nothing),
        cmocka_unit_test(a_challenge_that_is_continued_keeps_its_score_to_beat),
        cmocka_unit_test(what_counts_as_a_daily_run_and_what_is_practice),
        cmocka_unit_test(in_an_arcade_a_challenge_takes_a_row_only_if_it_is_the_daily_run),
        cmocka_unit_test(in_an_arcade_the_rival_is_never_another_visitor),
        cmocka_unit_test(a_challenge_asks_before_it_costs_a_save_point),
        cmocka_unit_test(no_tick_does_much_of_the_work_and_the_first_does_none),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
