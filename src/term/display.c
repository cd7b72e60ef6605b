#include "term/display.h"

#include "base/clock.h"
#include "gfx/viewport.h"
#include "term/curses_renderer.h"
#include "term/pixels/pixel_renderer.h"
#include "term/pixels/protocol.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

enum { HURRIED_MS = 400, PATIENT_MS = 2000, ANSWERS_WAIT = 2000000 };

static void fail(struct display *display, const char *what)
{
    snprintf(display->failure, sizeof display->failure, "%s: %s", what, strerror(errno));
}

bool display_open(struct display *display, const char *title)
{
    const char *refusal = tty_open();
    if (refusal) {
        snprintf(display->failure, sizeof display->failure, "%s", refusal);
        return false;
    }
    if (!terminfo_find(&display->terminfo, display->failure))
        return false;
    display->scripts = terminfo_scripts(&display->terminfo, title);
    pacer_init(&display->pacer, clock_now());
    return true;
}

static void release_renderer(struct display *display)
{
    if (display->renderer_state && display->renderer->release)
        display->renderer->release(display->renderer_state, &display->output);
}

static const struct renderer *renderer_for(const struct inquiry *inquiry)
{
    return inquiry->graphics == GRAPHICS_GRANTED ? &pixel_renderer : &curses_renderer;
}

static void close_renderer(struct display *display)
{
    if (display->renderer_state)
        display->renderer->close(display->renderer_state);
    display->renderer_state = NULL;
}

static void open_renderer(struct display *display, const struct terminfo *own, struct look look)
{
    release_renderer(display);
    close_renderer(display);
    const struct terminfo terminfo = terminfo_with_depth(own, look.depth);
    /* The depths are listed from the most colours to the fewest. */
    look.depth = look.depth > terminfo.depth ? look.depth : terminfo.depth;
    display->renderer = renderer_for(&display->inquiry);
    look.pixels = display->canvas.look.pixels;
    display->renderer_state = display->renderer->open(&terminfo, &look, display->failure);
    display->shown_depth = look.depth;
    display->utf8 = terminfo.utf8;
    display_invalidate(display);
}

void display_configure(struct display *display, struct display_options wanted)
{
    struct terminfo terminfo = display->terminfo;
    const struct look before = display->granted,
                      look = display_options_resolve(wanted, &display->inquiry, &terminfo);
    display->granted = look;
    display->wants_pixels = wanted.glyphs == GLYPHS_PIXELS;
    display->pacer.fps = wanted.fps;
    display->pacer.max_kbps = wanted.max_kbps;
    display->measures = glyphs_are_open(wanted.glyphs) && terminfo.windowed &&
                        (display->terminfo.utf8 || !terminfo.has_locale);
    if (!display->renderer_state || look.depth != before.depth || look.ascii != before.ascii ||
        look.exact_colours != before.exact_colours || display->renderer != renderer_for(&display->inquiry) ||
        look.see_through != before.see_through || terminfo.utf8 != display->utf8)
        open_renderer(display, &terminfo, look);
}

bool display_cursor_reply(struct display *display, int32_t row, int32_t column, int64_t now)
{
    if (inquiry_cursor(&display->inquiry, row, column))
        return true;
    pacer_reply(&display->pacer, (struct tag){row, column}, now);
    if (display->pacer.answers)
        tty_note_cursor_report();
    return false;
}

bool display_enter(struct display *display)
{
    display->output.length = display->written = 0;
    display->reports = (struct reports){false, false};
    display_invalidate(display);
    const bool entered = tty_enter(&display->scripts);
    pacer_forget(&display->pacer, clock_now());
    display->answers_due = clock_now() + ANSWERS_WAIT;
    return entered;
}

/* This takes the place of whatever is left of the last frame. */
static void release_images(struct display *display)
{
    display->output.length = display->written = 0;
    buffer_add_text(&display->output, GRAPHICS_END);
    release_renderer(display);
    buffer_add(&display->output, "", 1);
    if (!display->output.failed)
        tty_send_parting(display->output.bytes);
    display->output.length = 0;
}

void display_leave(struct display *display, bool hurry)
{
    if (display->inquiry.graphics == GRAPHICS_GRANTED)
        release_images(display);
    tty_leave(hurry || !display->pacer.answers ? HURRIED_MS : PATIENT_MS);
}

void display_close(struct display *display)
{
    close_renderer(display);
    canvas_free(&display->canvas);
    collage_free(&display->collage);
    buffer_free(&display->output);
}

void display_invalidate(struct display *display)
{
    display->needs_fitting = true;
    display->inquiry.cell_asked = false;
}

static struct tty_size cut_to(struct tty_size size, int32_t columns, int32_t rows)
{
    return (struct tty_size){min_of(size.columns, columns), min_of(size.rows, rows)};
}

static void fit_to_terminal(struct display *display)
{
    /* The margin round the picture is limited too, since curses holds every cell three times. */
    const struct tty_size terminal = display->limited
                                         ? cut_to(tty_size(), LIMITED_COLUMNS * 4 / 3, LIMITED_ROWS * 4 / 3)
                                         : cut_to(tty_size(), 2 * MAX_COLUMNS, 2 * MAX_ROWS);
    const struct tty_size used = display->limited ? cut_to(terminal, LIMITED_COLUMNS, LIMITED_ROWS)
                                                  : cut_to(terminal, MAX_COLUMNS, MAX_ROWS);
    display->canvas.collage = NULL;
    if (canvas_resize(&display->canvas, used.columns, used.rows) &&
        (display->renderer != &pixel_renderer || collage_resize(&display->collage, used.columns, used.rows)))
        display->renderer->resize(display->renderer_state, terminal, used, display->failure);
    else
        fail(display, "cannot hold a picture of this size");
    display->needs_fitting = false;
}

static bool can_ask(const struct display *display)
{
    return display->terminfo.ansi && display->canvas.columns >= TAG_COLUMNS &&
           display->canvas.rows > TAG_ROWS;
}

/* The renderer is not told, so the cursor goes back to where the last frame left it. */
static void ask_bare(struct display *display, int64_t now)
{
    const struct tag tag = pacer_tag(&display->pacer);
    char question[64];
    snprintf(question, sizeof question, "\033[%d;%dH\033[6n\033[%d;%dH", tag.row + 1, tag.column + 1,
             display->cursor.row + 1, display->cursor.column + 1);
    buffer_add_text(&display->output, question);
    pacer_asked(&display->pacer, now);
    display->last_progress = now;
    display_flush(display, now);
}

/* Gives the canvas the finest look that the options, the terminal, its size and the link allow. */
static void choose_look(struct display *display)
{
    struct canvas *canvas = &display->canvas;
    struct look look = display->granted;
    look.depth = display->shown_depth;
    display->obstacle = obstacle_to_pixels(
        &display->inquiry, look.depth, (struct tty_size){canvas->columns, canvas->rows}, display->limited);
    display->collage.cell = display->inquiry.cell;
    canvas->collage = display->obstacle == OBSTACLE_NONE ? &display->collage : NULL;
    look.pixels &= canvas->collage != NULL;
    if (look.pixels || (look.octants == OCTANTS_WHERE_FINER && !octants_serve(canvas->columns, canvas->rows)))
        look.octants = OCTANTS_NEVER;

    display->pacer.has_finer = look.pixels || look.octants != OCTANTS_NEVER;
    if (display->pacer.detail != DETAIL_FULL) {
        display->obstacle = look.pixels ? OBSTACLE_SLOW : display->obstacle;
        look.octants = OCTANTS_NEVER;
        look.pixels = false;
    }
    look.see_through &= !(look.pixels && display->inquiry.traits & TRAIT_GHOSTS);
    look.lite = display->pacer.detail == DETAIL_LITE;
    canvas->look = look;
    if (canvas->collage)
        tty_note_graphics();
}

bool display_begin(struct display *display, int64_t now)
{
    if (display->needs_fitting && display->failure[0] == '\0')
        fit_to_terminal(display);
    if (display->failure[0] != '\0')
        return false;
    if (can_ask(display) && !display_is_writing(display) && pacer_wants_bare_question(&display->pacer, now))
        ask_bare(display, now);
    if (!pacer_allows(&display->pacer, display_is_writing(display), now))
        return false;
    choose_look(display);
    canvas_clear(&display->canvas);
    return true;
}

/* True if it has printed anything, which the frame that follows must cover. */
static bool measure_widths(struct display *display)
{
    return display->measures && display->canvas.columns >= INQUIRY_COLUMNS &&
           display->canvas.rows >= INQUIRY_ROWS &&
           inquiry_measure(&display->inquiry, display->terminfo.utf8, &display->output);
}

/*
 * It is used without asking for it, since Terminal.app prints that question. tmux 3.7 would redraw the whole
 * pane at the end of each frame.
 */
static bool uses_synchronised_output(const struct display *display)
{
    const bool tmux = display->inquiry.identified ? display->inquiry.tmux : display->terminfo.suggests_tmux;
    return display->terminfo.ansi && !tmux;
}

bool display_present(struct display *display, int64_t now)
{
    struct buffer *output = &display->output;
    inquiry_ask_graphics(&display->inquiry, output);
    const size_t questions = output->length;
    const bool synchronised = uses_synchronised_output(display);
    if (synchronised)
        buffer_add_text(output, SYNCHRONISED_START);
    const bool measured = measure_widths(display);
    const bool asks = can_ask(display) && pacer_wants_question(&display->pacer, now);
    const struct tag cursor = asks ? pacer_tag(&display->pacer) : (struct tag){0, 0};
    const struct frame frame = {
        .canvas = &display->canvas,
        .cursor_row = cursor.row,
        .cursor_column = cursor.column,
        .repaint = measured,
        .blocks_spill = display->inquiry.may_be_xterm,
        .traits = display->inquiry.traits,
        .fps = display->pacer.fps,
        .upload_bytes = pacer_upload_bytes(&display->pacer),
        .room_to_spare = pacer_has_room_to_spare(&display->pacer),
    };
    const enum frame_result result =
        display->renderer->frame(display->renderer_state, &frame, output, display->failure);
    if (result == FRAME_UNCHANGED || result == FRAME_FAILED) {
        output->length = questions;
        display->last_progress = now;
        display_flush(display, now);
        return true;
    }
    display->cursor = cursor;
    tty_note_synchronised_output(synchronised);
    if (synchronised)
        buffer_add_text(output, SYNCHRONISED_END);
    if (asks)
        buffer_add_text(output, "\033[6n");
    if (output->failed)
        fail(display, "cannot hold a frame");
    pacer_frame_sent(&display->pacer, output->length, now);
    if (asks)
        pacer_asked(&display->pacer, now);
    display->last_progress = now;
    display_flush(display, now);
    return result == FRAME_ADDED;
}

int64_t display_notice_time(const struct display *display)
{
    if (!display->wants_pixels || display->obstacle == OBSTACLE_NONE || display->obstacle == display->told)
        return INT64_MAX;
    return display->obstacle == OBSTACLE_NO_ANSWER ? display->answers_due : 0;
}

const char *display_take_notice(struct display *display, int64_t now)
{
    if (!display->wants_pixels)
        display->told = OBSTACLE_NONE;
    if (now < display_notice_time(display))
        return NULL;
    display->told = display->obstacle;
    return obstacle_words(display->obstacle);
}

bool display_is_writing(const struct display *display)
{
    return display->written < display->output.length;
}

void display_flush(struct display *display, int64_t now)
{
    if (!display_is_writing(display))
        return;
    const ssize_t count =
        tty_write(display->output.bytes + display->written, display->output.length - display->written);
    if (count < 0)
        fail(display, "the terminal has gone");
    if (count <= 0)
        return;
    display->last_progress = now;
    display->written += (size_t)count;
    if (!display_is_writing(display))
        display->output.length = display->written = 0;
}

bool display_is_stalled(const struct display *display, int64_t now)
{
    return pacer_is_stalled(&display->pacer, now) ||
           (display_is_writing(display) && now - display->last_progress >= TERMINAL_STALL);
}
