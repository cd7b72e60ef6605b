/* Rivals, challenges, the daily page, training and slower play in the real binary, at 80x24 and at 40x16. */
#include "profile/rig.h"
#include "support/piped.h"
#include "support/playing.h"
#include "ui/racing.h"
#include "ui/runs.h"

#include <string.h>

static struct terminal_options size;

static struct terminal *open_game(const char *const *command)
{
    struct terminal_options options = size;
    options.command = command;
    options.sandbox = rig_home();
    options.environment = WORDS("TZ=XST8");
    return terminal_open(options);
}

static void choose(struct terminal *terminal, const char *label)
{
    for (int32_t tries = 0; !menu_has_selected(terminal, label); tries++) {
        struct file_text before;
        TERMINAL_ASSERT(terminal, tries < MAX_MENU_ROWS);
        const char *cursor = strstr(terminal_text(terminal), "►");
        TERMINAL_ASSERT(terminal, cursor != NULL);
        snprintf(before.text, sizeof before.text, "%.16s", cursor);
        terminal_tap(terminal, K_DOWN);
        terminal_await_gone(terminal, before.text);
    }
    terminal_tap(terminal, K_ENTER);
}

/* Takes up the run that the rig has left unfinished. */
static struct terminal *continue_run(struct ui *ui)
{
    const char *mode = ui_mode(ui)->id;
    rig_close(ui);
    struct terminal *terminal = open_game(WORDS(PROGRAM, mode));
    menu_click(terminal, "Continue");
    terminal_await(terminal, "PAUSED");
    terminal_tap(terminal, K_ENTER);
    terminal_await_gone(terminal, "PAUSED");
    return terminal;
}

#define AWAIT_IN_PLAY(terminal, text) PLAYING_AWAIT(terminal, K_NONE, terminal_shows(terminal, text))

TEST(the_lead_over_ones_best_is_shown_after_a_wave)
{
    rig_new_home();
    struct ui *ui = rig_start("classic");
    rig_play(ui, SECONDS(40));
    const int32_t first_wave = (int32_t)play_split(&ui->session.play, 1)->ticks;
    session_give_up(&ui->session);
    ui_start_game(ui);
    rig_play(ui, first_wave - 5);
    struct terminal *terminal = continue_run(ui);
    AWAIT_IN_PLAY(terminal, "Equal with");
    terminal_await(terminal, "your best");
    terminal_await(terminal, "+0");
    playing_quit(terminal);
}

TEST(a_replay_is_raced_from_a_file_and_from_scores)
{
    char goal[64];
    rig_new_home();
    const struct path_text file = sandbox_path(rig_home(), "run.txt");
    struct ui *ui = rig_start("invaders");
    rig_play(ui, SECONDS(600));
    rig_lose(ui);
    rig_press(ui, 'Q');
    rig_press(ui, K_ENTER);
    snprintf(goal, sizeof goal, "Beat Q: %s", duration_format(ui->session.play.run.state.game.tick).text);
    assert_true(replay_save(&ui->session.play, file.text, &(struct problem){""}));
    rig_close(ui);

    struct terminal *terminal = open_game(WORDS(PROGRAM, "--race", file.text));
    AWAIT_IN_PLAY(terminal, goal);
    playing_quit(terminal);

    terminal = open_game(WORDS(PROGRAM));
    menu_click(terminal, "Scores");
    terminal_await(terminal, "SCORES");
    const struct sighting row = terminal_find_text(terminal, " Q ");
    terminal_mouse_move(terminal, row.column, row.row);
    terminal_await(terminal, "R: Race");
    terminal_tap(terminal, 'r');
    AWAIT_IN_PLAY(terminal, goal);
    playing_quit(terminal);
}

TEST(a_lost_challenge_names_its_winner_and_is_copied_and_tried_again)
{
    static const char code[] = "MC44G8000000000016JSMGEMMF";
    rig_new_home();
    struct terminal *terminal = open_game(WORDS(PROGRAM, "--challenge", code));
    AWAIT_IN_PLAY(terminal, "Beat your rival: 1234");
    playing_quit(terminal);

    struct ui *ui = rig_open((struct launch){.mode = NULL}, RIG_TODAY);
    assert_true(ui_race_code(ui, code));
    rig_idle_to_the_brink(ui);
    sandbox_write(rig_home(), SANDBOX_CONFIG, "[controls]\nautofire = off\n");
    const struct challenge lost = challenge_of_play(&ui->session.play);
    terminal = continue_run(ui);
    AWAIT_IN_PLAY(terminal, "Play again");
    TERMINAL_ASSERT(terminal, terminal_shows(terminal, "Your rival won by 1234"));
    TERMINAL_ASSERT(terminal, terminal_shows(terminal, "Fell behind in wave 1"));
    terminal_tap(terminal, 'c');
    terminal_await(terminal, challenge_format(&lost).text);
    terminal_tap(terminal, K_ENTER);
    terminal_await(terminal, "Play again");
    choose(terminal, "Practise the last 10 s");
    AWAIT_IN_PLAY(terminal, "Backspace");
    playing_quit(terminal);

    terminal = open_game(WORDS(PROGRAM));
    terminal_await(terminal, "Settings");
    static const char pasted[] =
        "\033[200~1234 points\rmegamania --challenge mc44g8000000000016jsmgemmf \r\033[201~";
    terminal_send(terminal, pasted, strlen(pasted));
    AWAIT_IN_PLAY(terminal, "Beat your rival: 1234");
    playing_quit(terminal);
}

TEST(the_daily_page_has_marks_and_the_next_day_and_copies_the_best_again)
{
    rig_new_home();
    struct ui *ui = rig_open((struct launch){.mode = mode_find("overdrive")}, day_from_time(time(NULL)));
    for (int32_t attempt = 1; attempt <= 3; attempt++) {
        ui_start_daily(ui);
        rig_play(ui, SECONDS(attempt == 2 ? 40 : 20));
        session_give_up(&ui->session);
    }
    rig_close(ui);
    struct piped_result shared =
        piped_run((struct piped_options){.command = WORDS(PROGRAM, "--share"), .sandbox = rig_home()});
    assert_non_null(strstr(shared.out, "attempt 2\n"));
    shared.out[strlen(shared.out) - 1] = '\0';

    struct terminal *terminal = open_game(WORDS(PROGRAM, "--daily"));
    terminal_await(terminal, "New daily at 16:00, in ");
    terminal_await(terminal, "Gold");
    menu_click(terminal, "Copy your best");
    terminal_await(terminal, "attempt 2");
    terminal_await(terminal, strrchr(shared.out, ' ') + 1);
    playing_quit(terminal);
    piped_free(&shared);
}

TEST(a_boss_is_trained_on_and_restarted_with_one_key)
{
    rig_new_home();
    struct ui *ui = rig_start("mothership");
    while (!run_status(&ui->session.play.run).boss_name)
        rig_play(ui, 1);
    const int32_t score = ui->session.play.run.state.game.score;
    session_give_up(&ui->session);
    rig_close(ui);
    const struct path_text file = sandbox_path(rig_home(), "run.txt");
    struct terminal *terminal = open_game(WORDS(PROGRAM, "mothership", "--record", file.text));
    terminal_await(terminal, "Practice");
    choose(terminal, "Practice");
    AWAIT_IN_PLAY(terminal, "Backspace");
    terminal_await(terminal, "MOTHERSHIP");
    PLAYING_AWAIT(terminal, K_NONE, !terminal_shows(terminal, "Backspace"));
    terminal_tap(terminal, K_BACKSPACE);
    AWAIT_IN_PLAY(terminal, "Backspace");
    playing_quit(terminal);

    static struct play play;
    assert_true(replay_load(&play, file.text, all_modes, REPLAY_WHOLE, &(struct problem){""}));
    assert_true(play.info.practice && play.run.state.game.score >= score);
}

/* A busy machine can only make it slower still. */
TEST(at_half_speed_a_second_has_thirty_ticks)
{
    static struct play play;
    rig_new_home();
    const struct path_text file = sandbox_path(rig_home(), "run.txt");
    struct terminal *terminal = open_game(CLASSIC_WORDS("--speed", "50", "--record", file.text));
    menu_click(terminal, "New game");
    const double start = stopwatch_now();
    terminal_await(terminal, "50% speed");
    terminal_tap(terminal, K_SPACE);
    PLAYING_AWAIT(terminal, K_NONE, terminal_traffic(terminal).frames > 100);
    playing_quit(terminal);
    assert_true(replay_load(&play, file.text, all_modes, REPLAY_WHOLE, &(struct problem){""}));
    assert_int_equal(play.info.slowed_to, 50);
    assert_in_range(play.progress.at, 1, (uint32_t)((stopwatch_now() - start) * 30) + 3);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_lead_over_ones_best_is_shown_after_a_wave),
        cmocka_unit_test(a_replay_is_raced_from_a_file_and_from_scores),
        cmocka_unit_test(a_lost_challenge_names_its_winner_and_is_copied_and_tried_again),
        cmocka_unit_test(the_daily_page_has_marks_and_the_next_day_and_copies_the_best_again),
        cmocka_unit_test(a_boss_is_trained_on_and_restarted_with_one_key),
        cmocka_unit_test(at_half_speed_a_second_has_thirty_ticks),
    };
    const int failed = cmocka_run_group_tests_name("80x24", tests, NULL, NULL);
    size = (struct terminal_options){.columns = MIN_COLUMNS, .rows = MIN_ROWS};
    return failed + cmocka_run_group_tests_name("40x16", tests, NULL, NULL);
}
