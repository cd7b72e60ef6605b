/* The output of overdrive's bosses, in their heaviest ten seconds. Bytes need no clock, so none is used. */
#include "bench/bench.h"

#include "gfx/scene_view.h"
#include "modes/overdrive/rules/rules.h"
#include "modes/overdrive/views.h"
#include "support/check.h"
#include "term/curses_renderer.h"
#include "ui/hud/hud.h"

#include <stdlib.h>

enum { WINDOW_SECONDS = 10, WINDOW = SECONDS(WINDOW_SECONDS) };

static const struct view {
    const char *name;
    struct tty_size size;
    enum octants octants;
    double limit; /* kB/s */
} views[] = {{"80x24", {80, 24}, OCTANTS_NEVER, 180},
             {"200x50", {200, 50}, OCTANTS_NEVER, 520},
             {"80x24, octants", {80, 24}, OCTANTS_ALWAYS, 340}};

static struct run run;
static struct overdrive *const state = (struct overdrive *)&run.state;

static struct events play_a_tick(void)
{
    struct command commands[MAX_PLAYERS];
    struct events events;
    run_autopilot(&run, commands);
    run_tick(&run, commands, &events);
    return events;
}

/* By the first seed whose run leads there, so that the ship has the build that it would have. */
static void play_up_to(enum sector sector)
{
    const struct route_figures *routes = overdrive_tunings[OVERDRIVE_NEWEST - 1]->routes;
    for (uint64_t seed = 1;; seed++) {
        run_start(&run, &overdrive_mode,
                  (struct setup){.seed = seed,
                                 .difficulty = DIFFICULTY_NORMAL,
                                 .heat = sector == routes->finale ? routes->finale_heat : 0});
        for (; !game_is_over(&state->game); play_a_tick())
            if (state->act == ACT_WARNING && state->sector == sector)
                return;
    }
}

/* In kB/s, from the warning to the end of its death, with a frame for every tick. */
static double heaviest_window(const struct view *view, void *renderer)
{
    static struct scene_view scene_view;
    const struct keymap keymap = keymap_defaults(&overdrive_mode);
    struct canvas canvas = {.look = {.depth = DEPTH_256, .octants = view->octants, .unicode = true}};
    struct buffer output = {.bytes = NULL};
    size_t frames[WINDOW] = {0}, sum = 0, most = 0;
    char why[PROBLEM_LINE_SIZE];
    assert_true(canvas_resize(&canvas, view->size.columns, view->size.rows));
    scene_view_reset(&scene_view);
    for (size_t tick = 0; state->act != ACT_TALLY && !game_is_over(&state->game); tick++) {
        const struct events events = play_a_tick();
        const struct layout layout = hud_layout(&overdrive_mode, canvas.columns, canvas.rows);
        scene_view_tick(&scene_view, &overdrive_mode, &events);
        canvas_clear(&canvas);
        scene_view_draw(&scene_view, &canvas, &layout.viewport, &run);
        hud_draw(&canvas, &layout, &(struct hud){.run = &run, .keymap = &keymap});
        output.length = 0;
        curses_renderer.frame(renderer, &(struct frame){.canvas = &canvas}, &output, why);
        sum = sum - frames[tick % WINDOW] + output.length;
        frames[tick % WINDOW] = output.length;
        most = sum > most ? sum : most;
    }
    free(output.bytes);
    canvas_free(&canvas);
    return (double)most / WINDOW_SECONDS / 1000;
}

static void measure(const struct view *view, const struct run fights[SECTOR_COUNT])
{
    struct terminfo terminfo;
    char why[PROBLEM_LINE_SIZE];
    assert_true(terminfo_find(&terminfo, why));
    void *renderer = curses_renderer.open(
        &terminfo, &(struct look){.depth = DEPTH_256, .octants = view->octants, .unicode = true}, why);
    assert_true(renderer && curses_renderer.resize(renderer, view->size, view->size, why));
    double most = 0;
    const char *heaviest = "";
    for (size_t sector = 0; sector < SECTOR_COUNT; sector++) {
        run = fights[sector];
        const double rate = heaviest_window(view, renderer);

        heaviest = rate > most ? overdrive_tuning(state)->bosses[state->boss.kind].id : heaviest;
        most = rate > most ? rate : most;
    }
    curses_renderer.close(renderer);
    row_print((struct row){.what = words("Output, the heaviest 10 s of overdrive's bosses, %s", view->name),
                           .target = words("at most %.0f kB/s", view->limit),
                           .measured = words("%.1f kB/s (%s)", most, heaviest),
                           .met = most <= view->limit});
}

void bench_boss(const struct bench *bench)
{
    static struct run fights[SECTOR_COUNT];
    (void)bench;
    setenv("TERM", "xterm-256color", 1);
    setenv("LC_ALL", "C.UTF-8", 1);
    terminfo_set_locale();
    for (enum sector sector = 0; sector < SECTOR_COUNT; sector++) {
        play_up_to(sector);
        fights[sector] = run;
    }
    for (size_t i = 0; i < COUNT_OF(views); i++)
        measure(&views[i], fights);
}
