#include "term/pixels/pixel_renderer.h"

#include "term/curses_renderer.h"
#include "term/cursor.h"
#include "term/pixels/placer.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

struct pixel_state {
    struct terminfo terminfo;
    struct look look; /* as opened, but with the last frame's `pixels` */
    struct tty_size terminal, size;
    void *curses;
    struct canvas text;
    struct placer placer;
    bool in_doubt; /* the terminal may have dropped its images */
};

static bool fail(char why[PROBLEM_LINE_SIZE])
{
    snprintf(why, PROBLEM_LINE_SIZE, "there is not enough memory for real pixels");
    return false;
}

/* Over images, text has the terminal's own background: Konsole would paint any other over them. */
static bool open_curses(struct pixel_state *state, char why[PROBLEM_LINE_SIZE])
{
    struct look look = state->look;
    look.see_through |= look.pixels;
    if (state->curses)
        curses_renderer.close(state->curses);
    state->curses = curses_renderer.open(&state->terminfo, &look, why);
    state->look.depth = look.depth;
    return state->curses != NULL;
}

static void close_pixels(void *memory)
{
    struct pixel_state *state = memory;
    if (state->curses)
        curses_renderer.close(state->curses);
    canvas_free(&state->text);
    free(state);
}

static void *open_pixels(const struct terminfo *terminfo, struct look *look, char why[PROBLEM_LINE_SIZE])
{
    struct pixel_state *state = calloc(1, sizeof *state);
    if (!state) {
        fail(why);
        return NULL;
    }
    state->terminfo = *terminfo;
    state->look = *look;
    if (!open_curses(state, why)) {
        close_pixels(state);
        return NULL;
    }
    look->depth = state->look.depth;
    return state;
}

static bool resize_pixels(void *memory, struct tty_size terminal, struct tty_size canvas,
                          char why[PROBLEM_LINE_SIZE])
{
    struct pixel_state *state = memory;
    state->terminal = terminal;
    state->size = canvas;
    state->placer.left = (terminal.columns - canvas.columns) / 2;
    state->placer.top = (terminal.rows - canvas.rows) / 2;
    state->in_doubt = true;
    if (!canvas_resize(&state->text, canvas.columns, canvas.rows))
        return fail(why);
    return curses_renderer.resize(state->curses, terminal, canvas, why);
}

static void release_pixels(void *memory, struct buffer *out)
{
    struct pixel_state *state = memory;
    placer_release(&state->placer, out);
}

/* The canvas's text alone. Its papers are in the collage. */
static const struct canvas *text_of(struct pixel_state *state, const struct canvas *canvas)
{
    const size_t count = (size_t)canvas->columns * (size_t)canvas->rows;
    memcpy(state->text.cells, canvas->cells, count * sizeof *canvas->cells);
    for (struct cell *cell = state->text.cells; cell < state->text.cells + count; cell++) {
        if (cell->glyph == GLYPH_PIXELS)
            continue;
        cell->paper = INK_BLACK;
        cell->ink = cell->ink == INK_BLACK ? INK_NIGHT : cell->ink;
    }
    return &state->text;
}

/* The placements move the cursor behind curses' back, so curses always starts and ends in the first cell. */
static enum frame_result add_text(struct pixel_state *state, const struct frame *frame, struct buffer *out,
                                  char why[PROBLEM_LINE_SIZE])
{
    const bool pixels = frame->canvas->look.pixels;
    const struct frame text = {.canvas = pixels ? text_of(state, frame->canvas) : frame->canvas,
                               .repaint = frame->repaint};
    const size_t before = out->length;
    buffer_add_text(out, "\033[H");
    const enum frame_result result = curses_renderer.frame(state->curses, &text, out, why);
    if (result == FRAME_UNCHANGED)
        out->length = before;
    return result;
}

static enum frame_result draw_frame(void *memory, const struct frame *frame, struct buffer *out,
                                    char why[PROBLEM_LINE_SIZE])
{
    struct pixel_state *state = memory;
    const size_t before = out->length;
    if (frame->canvas->look.pixels != state->look.pixels) {
        state->look.pixels = frame->canvas->look.pixels;
        if (!open_curses(state, why) || !resize_pixels(state, state->terminal, state->size, why))
            return FRAME_FAILED;
    }
    /* curses is about to clear the screen, and kitty then drops its images without a word. */
    if (state->in_doubt || frame->repaint)
        release_pixels(state, out);
    state->in_doubt = false;
    const enum frame_result text = add_text(state, frame, out, why);
    if (text == FRAME_FAILED)
        return FRAME_FAILED;
    /* Text that scrolls takes the placements along. */
    if (!frame->canvas->collage || (text == FRAME_ADDED && curses_renderer_scrolled(state->curses)))
        sheets_remove_all(&state->placer.sheets, out);

    const bool complete = !frame->canvas->collage || placer_show(&state->placer, frame, out);
    if (complete && out->length == before && !out->failed)
        return FRAME_UNCHANGED;
    cursor_move(&(struct cursor){.row = ROW_UNKNOWN}, frame->cursor_row, frame->cursor_column, out);
    if (out->failed) {
        fail(why);
        return FRAME_FAILED;
    }
    return complete ? FRAME_ADDED : FRAME_UNFINISHED;
}

const struct renderer pixel_renderer = {
    .open = open_pixels,
    .resize = resize_pixels,
    .frame = draw_frame,
    .release = release_pixels,
    .close = close_pixels,
};
