#include "app/cast.h"

#include "play/play.h"
#include "term/curses_renderer.h"
#include "util/json.h"

#include <errno.h>
#include <inttypes.h>
#include <string.h>

#define CAST_TERM "xterm-256color"

enum { LAST_PICTURE_TICKS = SECONDS(3) };

static const struct renderer *const renderer = &curses_renderer;

struct cast {
    struct ui *ui;
    struct canvas canvas;
    void *renderer_state;
    struct buffer frame;
    FILE *out;
    char *why;
};

/* Words errno, and returns false. */
static bool fail(const struct cast *cast)
{
    snprintf(cast->why, PROBLEM_LINE_SIZE, "%s", strerror(errno));
    return false;
}

static int64_t time_of(int64_t tick)
{
    return tick * 1000000 / TICKS_PER_SECOND;
}

static void print_event(FILE *out, int64_t tick, const char *bytes)
{
    fprintf(out, "[%" PRId64 ".%06" PRId64 ", \"o\", ", time_of(tick) / 1000000, time_of(tick) % 1000000);
    json_print_string(bytes, out);
    fputs("]\n", out);
}

static void print_header(FILE *out, const struct play *play, struct tty_size size)
{
    char title[96];
    snprintf(title, sizeof title, "megamania %s: %d points", play->run.mode->id, play->run.state.game.score);
    fprintf(out, "{\"version\": 2, \"width\": %d, \"height\": %d, \"title\": ", size.columns, size.rows);
    json_print_string(title, out);
    fputs(", \"env\": {\"TERM\": \"" CAST_TERM "\"}}\n", out);
}

static bool print_frame(struct cast *cast, int64_t tick)
{
    canvas_clear(&cast->canvas);
    ui_draw(cast->ui, &cast->canvas);
    cast->frame.length = 0;
    const enum frame_result result = renderer->frame(
        cast->renderer_state, &(struct frame){.canvas = &cast->canvas}, &cast->frame, cast->why);
    if (result != FRAME_ADDED)
        return result == FRAME_UNCHANGED;
    buffer_add(&cast->frame, "", 1);
    if (cast->frame.failed)
        return fail(cast);
    print_event(cast->out, tick, cast->frame.bytes);
    return !ferror(cast->out) || fail(cast);
}

static bool print_frames(struct cast *cast, int32_t fps)
{
    int64_t tick = 0;
    print_event(cast->out, 0, "\033[?25l");
    for (; ui_is_moving(cast->ui); tick++) {
        if (tick * fps % TICKS_PER_SECOND < fps && !print_frame(cast, tick))
            return false;
        ui_tick(cast->ui, time_of(tick));
        ui_take_cues(cast->ui);
    }
    if (!print_frame(cast, tick))
        return false;
    /* The picture stays, for a GIF's last frame, and the prompt comes under it. */
    char ending[64];
    snprintf(ending, sizeof ending, "\033[0m\033[r\033[%d;1H\r\n\033[J\033[?25h", cast->canvas.rows);
    print_event(cast->out, tick + LAST_PICTURE_TICKS, ending);
    return true;
}

/* For the usual terminal, whatever this one is. */
static bool set_up(struct cast *cast, struct display_options wanted, struct tty_size size)
{
    struct terminfo terminfo = {
        .name = CAST_TERM, .depth = DEPTH_256, .ansi = true, .erases_in_colour = true};
    wanted.depth = wanted.has_depth ? wanted.depth : DEPTH_256;
    wanted.has_depth = true;
    wanted.glyphs = wanted.glyphs == GLYPHS_PIXELS ? GLYPHS_AUTO : wanted.glyphs;
    terminfo_force_utf8(&terminfo);
    cast->canvas.look = display_options_resolve(wanted, &(struct inquiry){.identified = true}, &terminfo);
    if (!cast->ui || !canvas_resize(&cast->canvas, size.columns, size.rows))
        return fail(cast);
    cast->renderer_state = renderer->open(&terminfo, &cast->canvas.look, cast->why);
    if (!cast->renderer_state || !renderer->resize(cast->renderer_state, size, size, cast->why))
        return false;
    ui_open(cast->ui, false, 0);
    ui_set_size(cast->ui, size.columns, size.rows);
    return true;
}

bool cast_write(const struct launch *launch, struct display_options wanted, struct tty_size size, FILE *out,
                char why[PROBLEM_LINE_SIZE])
{
    struct cast cast = {.ui = ui_create(launch), .out = out, .why = why};
    why[0] = '\0';
    print_header(out, launch->replay, size);
    const bool made = set_up(&cast, wanted, size) && print_frames(&cast, wanted.fps);
    if (cast.renderer_state)
        renderer->close(cast.renderer_state);
    canvas_free(&cast.canvas);
    buffer_free(&cast.frame);
    if (cast.ui)
        ui_destroy(cast.ui);
    return made;
}
