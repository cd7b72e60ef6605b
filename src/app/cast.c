#include "app/cast.h"

#include "play/play.h"
#include "term/screen.h"
#include "util/json.h"

#include <errno.h>
#include <inttypes.h>

#define CAST_TERM "xterm-256color"

enum { LAST_PICTURE_TICKS = SECONDS(3) };

struct studio {
    struct ui *ui;
    struct canvas canvas;
    struct screen screen;
    struct buffer frame;
    FILE *out;
};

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

static bool shoot(struct studio *studio, int64_t tick)
{
    canvas_clear(&studio->canvas);
    ui_draw(studio->ui, &studio->canvas);
    if (!screen_put(&studio->screen, &studio->canvas))
        return true;
    studio->frame.length = 0;
    if (!screen_update(&studio->screen, 0, 0, &studio->frame))
        return false;
    buffer_add(&studio->frame, "", 1);
    if (!studio->frame.failed)
        print_event(studio->out, tick, studio->frame.bytes);
    return !studio->frame.failed && !ferror(studio->out);
}

static bool film(struct studio *studio, int32_t fps)
{
    int64_t tick = 0;
    print_event(studio->out, 0, "\033[?25l");
    for (; ui_is_moving(studio->ui); tick++) {
        if (tick * fps % TICKS_PER_SECOND < fps && !shoot(studio, tick))
            return false;
        ui_tick(studio->ui, time_of(tick));
        ui_take_cues(studio->ui);
    }
    if (!shoot(studio, tick))
        return false;
    /* The picture stays, for a GIF's last frame, and the prompt comes under it. */
    char farewell[64];
    snprintf(farewell, sizeof farewell, "\033[0m\033[%d;1H\r\n\033[J\033[?25h", studio->canvas.rows);
    print_event(studio->out, tick + LAST_PICTURE_TICKS, farewell);
    return true;
}

/* For the usual terminal, whatever this one is. */
static bool set_up(struct studio *studio, struct display_options wanted, struct tty_size size)
{
    struct terminfo terminfo = {
        .name = CAST_TERM, .depth = DEPTH_256, .ansi = true, .erases_in_colour = true};
    wanted.depth = wanted.has_depth ? wanted.depth : DEPTH_256;
    wanted.has_depth = true;
    terminfo_force_utf8(&terminfo);
    studio->canvas.look = display_options_resolve(wanted, &(struct inquiry){.emulates = true}, &terminfo);
    if (!studio->ui || !canvas_resize(&studio->canvas, size.columns, size.rows) ||
        !screen_open(&studio->screen, &terminfo, studio->canvas.look) ||
        !screen_resize(&studio->screen, size, size))
        return false;
    ui_open(studio->ui, false, 0);
    ui_set_size(studio->ui, size.columns, size.rows);
    return true;
}

bool cast_write(const struct launch *launch, struct display_options wanted, struct tty_size size, FILE *out)
{
    static struct studio studio; /* too large for the stack of a small system */
    studio.ui = ui_create(launch);
    studio.out = out;
    print_header(out, launch->replay, size);
    const bool made = set_up(&studio, wanted, size) && film(&studio, wanted.fps);
    const int cause = errno;
    screen_close(&studio.screen);
    canvas_free(&studio.canvas);
    buffer_free(&studio.frame);
    if (studio.ui)
        ui_destroy(studio.ui);
    errno = cause;
    return made;
}
