/* The real binary, cut off in every way. */
#include "play/replay.h"
#include "profile/rig.h"
#include "store/runs.h"
#include "support/playing.h"
#include "ui/runs.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>

#define RUNS ".local/share/megamania/runs.ini"

enum way_out { BY_HANG_UP, BY_SIGTERM, BY_CTRL_C, WAYS_OUT };

static void leave(struct terminal *terminal, enum way_out way)
{
    if (way == BY_HANG_UP)
        terminal_hang_up(terminal);
    else if (way == BY_SIGTERM)
        terminal_signal(terminal, SIGTERM);
    else
        terminal_tap_with_ctrl(terminal, 'c');
    terminal_await_exit(terminal);
    terminal_close(terminal);
}

/* The latest run's, as the list has it. */
static struct score_entry noted(const struct sandbox *sandbox)
{
    static struct runs runs;
    assert_true(
        runs_load(&runs, sandbox_path(sandbox, RUNS).text, all_modes, &(struct problems){.count = 0}));
    return runs.count > 0 ? runs.list[0].entry : (struct score_entry){.score = 0};
}

static struct score_entry only_entry(const struct sandbox *sandbox)
{
    static struct scores scores;
    const struct path_text path = sandbox_path(sandbox, SANDBOX_SCORES);
    scores_init(&scores, path.text, all_modes);
    assert_int_equal(scores_load(&scores, &(struct problems){.count = 0}), FILE_READ);
    assert_true(scores.count == 1 && scores.tables[0].count == 1);
    return scores.tables[0].entries[0];
}

/* Continues, and has --record show where: the replay of a game that is quit at once, still paused. */
static void assert_continues_at(const struct sandbox *sandbox, struct score_entry entry)
{
    static struct play play;
    const struct path_text path = sandbox_path(sandbox, "here.replay");
    struct terminal *terminal = menu_open(
        (struct terminal_options){.command = CLASSIC_WORDS("--record", path.text), .sandbox = sandbox});
    terminal_await(terminal, "Where you stopped");
    terminal_tap(terminal, K_ENTER);
    terminal_await(terminal, "PAUSED");
    TERMINAL_ASSERT(terminal, terminal_score(terminal) == entry.score);
    playing_quit(terminal);
    assert_true(replay_load(&play, path.text, all_modes, REPLAY_WHOLE, &(struct problem){""}));
    assert_int_equal(play.run.state.game.tick, entry.ticks_played);
    play_free(&play);
}

TEST(a_run_cut_off_in_mid_wave_goes_on_at_its_tick_with_one_entry)
{
    const struct sandbox sandbox = sandbox_create();
    struct terminal *terminal = playing_open((struct terminal_options){.sandbox = &sandbox});
    PLAYING_AWAIT(terminal, K_NONE, terminal_score(terminal) >= 100);
    uint32_t ticks = 0;
    for (enum way_out way = 0; way < WAYS_OUT; way++) {
        const int32_t seen = terminal_score(terminal);
        leave(terminal, way);
        const struct score_entry entry = only_entry(&sandbox);
        assert_true(entry.score >= seen && entry.ticks_played > ticks && entry.outcome == OUTCOME_UNFINISHED);
        ticks = entry.ticks_played;
        assert_continues_at(&sandbox, entry);

        terminal = menu_open((struct terminal_options){.sandbox = &sandbox});
        menu_click(terminal, "Continue");
        terminal_await(terminal, "PAUSED");
        terminal_tap(terminal, K_ENTER);
        terminal_await_gone(terminal, "PAUSED");
        PLAYING_AWAIT(terminal, K_NONE, laser_is_seen(terminal) && !terminal_shows(terminal, "New game"));
        terminal_await_frames(terminal, TICKS_PER_SECOND);
    }
    playing_quit(terminal);
    assert_true(only_entry(&sandbox).ticks_played >= ticks);
}

TEST(a_killed_run_goes_on_from_the_last_five_seconds)
{
    const struct sandbox sandbox = sandbox_create();
    struct terminal *terminal = playing_open((struct terminal_options){.sandbox = &sandbox});
    PLAYING_AWAIT(terminal, K_NONE, noted(&sandbox).ticks_played > 0);
    terminal_signal(terminal, SIGKILL);
    terminal_await_exit(terminal);
    terminal_close(terminal);
    assert_in_range(noted(&sandbox).ticks_played, 1, SECONDS(10));
    assert_continues_at(&sandbox, noted(&sandbox));
}

/* Continues a run that is about to be lost, as far as the question of the name. */
static struct terminal *open_at_the_name(struct ui *ui, const char *const *command)
{
    rig_play(ui, SECONDS(20));
    rig_idle_to_the_brink(ui);
    rig_close(ui);
    struct terminal *terminal =
        terminal_open((struct terminal_options){.command = command, .sandbox = rig_home()});
    menu_click(terminal, "Continue");
    terminal_await(terminal, "PAUSED");
    terminal_tap(terminal, K_ENTER);
    terminal_await_gone(terminal, "PAUSED");
    PLAYING_AWAIT(terminal, K_NONE, terminal_shows(terminal, "Your name"));
    return terminal;
}

TEST(a_name_that_is_being_typed_is_kept)
{
    for (enum way_out way = 0; way < WAYS_OUT; way++) {
        rig_new_home();
        struct terminal *terminal = open_at_the_name(rig_start("classic"), WORDS(PROGRAM, "classic"));
        terminal_type(terminal, "Zoë");
        terminal_await(terminal, "Zoë_");
        leave(terminal, way);
        const struct score_entry entry = only_entry(rig_home());
        assert_string_equal(entry.name.text, "Zoë");
    }
}

TEST(a_daily_result_goes_to_the_clipboard_and_is_printed_on_leaving)
{
    const int32_t today = day_from_time(time(NULL));
    char heading[64];
    rig_new_home();
    struct ui *ui = rig_open((struct launch){.mode = mode_find("overdrive")}, today);
    ui_start_daily(ui);
    struct terminal *terminal = open_at_the_name(ui, WORDS(PROGRAM, "--daily"));
    terminal_tap(terminal, K_ENTER);
    terminal_await(terminal, "Copy the result");
    terminal_tap(terminal, 'c');
    terminal_await(terminal, "asked to copy this");
    /* "Megamania daily 20", in base 64. */
    TERMINAL_ASSERT(terminal, strstr(terminal_traffic(terminal).bytes, "\033]52;c;TWVnYW1hbmlhIGRhaWx5IDIw"));
    terminal_tap_with_ctrl(terminal, 'c');
    assert_int_equal(terminal_await_exit(terminal), 0);
    assert_restored(terminal);
    snprintf(heading, sizeof heading, "Megamania daily %s", date_from_day(today).text);
    terminal_await(terminal, heading);
    terminal_await(terminal, " points, sector ");
    terminal_close(terminal);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_run_cut_off_in_mid_wave_goes_on_at_its_tick_with_one_entry),
        cmocka_unit_test(a_killed_run_goes_on_from_the_last_five_seconds),
        cmocka_unit_test(a_name_that_is_being_typed_is_kept),
        cmocka_unit_test(a_daily_result_goes_to_the_clipboard_and_is_printed_on_leaving),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
