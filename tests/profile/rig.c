#include "profile/rig.h"

#include "profile/replay_store.h"
#include "support/piped.h"
#include "ui/runs.h"

#include <stdlib.h>
#include <string.h>

enum { TICK = 16667, MOST_CELLS = 201 * 50, LONGEST_GAME = SECONDS(1800) };

static struct sandbox home;
static int64_t now;
static uint64_t opened;

void rig_new_home(void)
{
    home = sandbox_create();
    assert_true(setenv("HOME", home.home, 1) == 0 && unsetenv("XDG_CONFIG_HOME") == 0 &&
                unsetenv("XDG_DATA_HOME") == 0);
}

const struct sandbox *rig_home(void)
{
    return &home;
}

struct ui *rig_open(struct launch launch, int32_t world_day)
{
    launch.modes = launch.modes.count > 0 ? launch.modes : all_modes;
    launch.login = name_from_text("player");
    launch.setup.difficulty = DIFFICULTY_NORMAL;
    launch.random.state = ++opened << 32;
    assert_true(paths_find(&launch.paths, &(struct problems){.count = 0}));
    struct ui *ui = ui_create(&launch);
    ui_set_clock(ui, day_end(world_day) - 1);
    ui->profile.today = date_from_day(world_day);
    ui_open(ui, false, now);
    rig_resize(ui, 80, 24);
    if (!launch.kiosk && launch.lobby_request != LOBBY_REQUEST_NONE &&
        strstr(rig_screen(ui), "What name should other players see?"))
        rig_press(ui, K_ENTER);
    return ui;
}

struct ui *rig_start(const char *mode_id)
{
    struct ui *ui =
        rig_open((struct launch){.mode = mode_find(mode_id), .has_seed = true, .setup.seed = 1}, RIG_TODAY);
    ui_start_game(ui);
    return ui;
}

void rig_close(struct ui *ui)
{
    ui_close(ui);
    ui_destroy(ui);
}

void rig_crash(struct ui *ui)
{
    ui_destroy(ui);
}

void rig_pass(struct ui *ui, int32_t ticks)
{
    for (; ticks > 0; ticks--) {
        now += TICK;
        ui_wake(ui, now);
        ui_tick(ui, now);
    }
}

void rig_play(struct ui *ui, int32_t ticks)
{
    struct play *play = &ui->session.play;
    for (; ticks > 0 && !game_is_over(&play->run.state.game); ticks--) {
        for (int32_t player = 0; player < play->info.setup.players; player++)
            play_command(play, player, play->run.mode->autopilot(&play->run.state, player));
        ui_advance(ui);
    }
}

void rig_idle_to_the_brink(struct ui *ui)
{
    static const struct command idle[MAX_PLAYERS];
    static struct run ahead;
    struct play *play = &ui->session.play;
    struct events events;
    ahead = play->run;
    for (int32_t ticks = 0; !game_is_over(&ahead.state.game); ticks++) {
        assert_true(ticks < LONGEST_GAME);
        run_tick(&ahead, idle, &events);
    }
    play_command(play, 0, idle[0]);
    while (play->run.state.game.tick + SECONDS(1) / 2 < ahead.state.game.tick)
        play_advance(play, &events);
}

void rig_lose(struct ui *ui)
{
    /* The results offer nothing until they listen. */
    for (int32_t ticks = 0; page_top(ui)->page != &ending_page ||
                            !(strstr(rig_screen(ui), "Enter ") || strstr(rig_screen(ui), "Play again"));
         ticks++) {
        assert_true(ticks < LONGEST_GAME);
        rig_pass(ui, 1);
    }
}

void rig_press(struct ui *ui, keycode key)
{
    const struct key_event event = {.key = key, .text = key >= ' ' && key <= '~' ? key : 0};
    ui_input(ui, &(struct input_event){INPUT_KEY, .key = event}, now);
}

void rig_accept_name(struct ui *ui)
{
    if (strstr(rig_screen(ui), "Your name"))
        rig_press(ui, K_ENTER);
}

void rig_select(struct ui *ui, const char *label)
{
    struct menu menu;
    page_fill(ui, &menu);
    for (size_t tries = 0; strcmp(menu_selected(&menu, &page_top(ui)->cursor)->label, label) != 0; tries++) {
        if (tries == menu.count)
            fail_msg("there is no row '%s' in:\n%s", label, rig_screen(ui));
        rig_press(ui, K_DOWN);
    }
}

void rig_choose(struct ui *ui, const char *label)
{
    rig_select(ui, label);
    rig_press(ui, K_ENTER);
}

void rig_resize(struct ui *ui, int32_t columns, int32_t rows)
{
    assert_true((columns + 1) * rows <= MOST_CELLS);
    ui_set_size(ui, columns, rows);
}

const char *rig_screen(struct ui *ui)
{
    static struct canvas canvas;
    static char screen[MOST_CELLS + 1];
    char *at = screen;
    assert_true(canvas_resize(&canvas, ui->columns, ui->rows));
    canvas_clear(&canvas);
    ui_draw(ui, &canvas);
    for (int32_t row = 0; row < canvas.rows; row++, *at++ = '\n') {
        for (int32_t column = 0; column < canvas.columns; column++) {
            const uint32_t glyph = canvas_cell(&canvas, column, row)->glyph;
            *at++ = (char)(glyph == U'♦'                 ? '*'
                           : glyph == U'·'               ? '.'
                           : glyph > ' ' && glyph <= '~' ? glyph
                                                         : ' ');
        }
    }
    *at = '\0';
    return screen;
}

void rig_expect(struct ui *ui, const char *text, bool shown, const char *file, int line)
{
    const char *screen = rig_screen(ui);
    if ((strstr(screen, text) != NULL) == shown)
        return;
    fputs(screen, stderr);
    fail_msg("%s:%d: '%s' is %s the screen", file, line, text, shown ? "not on" : "on");
}

const struct score_table *rig_table(const struct ui *ui, struct table_id id)
{
    static struct scores scores;
    scores_init(&scores, ui->launch.paths.scores, ui->launch.modes);
    assert_int_not_equal(scores_load(&scores, &(struct problems){.count = 0}), FILE_REFUSED);
    return scores_table(&scores, id);
}

void rig_assert_says(const char *const *command, int status, const char *phrase)
{
    struct piped_result result = piped_run((struct piped_options){.command = command, .sandbox = rig_home()});
    const char *said = status == 0 ? result.out : result.err;
    assert_int_equal(result.status, status);
    if (!strstr(said, phrase))
        fail_msg("'%s' is not in: %s", phrase, said);
    piped_free(&result);
}

struct play rig_loaded;

struct ui *rig_open_menu(const char *mode_id, int32_t day)
{
    return rig_open((struct launch){.mode = mode_find(mode_id)}, day);
}

struct ui *rig_start_daily(int32_t day)
{
    struct ui *ui = rig_open_menu("overdrive", day);
    ui_start_daily(ui);
    rig_play(ui, SECONDS(20));
    return ui;
}

struct ui *rig_open_daily_page(int32_t day)
{
    return rig_open((struct launch){.mode = mode_find("overdrive"), .setup.daily = day}, day);
}

void rig_load_whole(const char *path)
{
    struct problem why = {""};
    if (!replay_load(&rig_loaded, path, all_modes, REPLAY_WHOLE, &why))
        fail_msg("%s: %s", path, why.text);
}

void rig_assert_rows_are_proved(struct table_id id, size_t rows)
{
    struct ui *ui = rig_open_menu("classic", RIG_TODAY);
    profile_flush(&ui->profile);
    const struct score_table *table = rig_table(ui, id);
    assert_int_equal(table->count, rows);
    for (const struct score_entry *entry = table->entries; entry < table->entries + rows; entry++) {
        rig_load_whole(
            replay_store_find(&ui->profile, &(struct run_record){.table = id, .entry = *entry}).text);
        assert_int_equal(rig_loaded.run.state.game.score, entry->score);
        assert_int_equal(rig_loaded.run.state.game.tick, entry->ticks_played);
        assert_false(rig_loaded.progress.aided);
    }
    rig_close(ui);
}
