#include "term/pixels/pixel_renderer.h"

#include "term/curses_renderer.h"
#include "term/cursor.h"
#include "term/pixels/placer.h"
#include "term/pixels/protocol.h"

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
    struct buffer placed, placing; /* the placements of the last frame, and of this one */
    bool in_doubt;                 /* the terminal may have dropped its images */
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
    buffer_free(&state->placed);
    buffer_free(&state->placing);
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
    if (state->placed.length > 0)
        buffer_add_text(out, GRAPHICS_REMOVE_PLACEMENTS);
    state->placed.length = 0;
    held_images_release_all(&state->placer.held, out);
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

/* All are removed and placed again: text that scrolls takes them along, and Ghostty leaks when one is moved.
 */
static void add_placements(struct pixel_state *state, struct buffer *out)
{
    if (state->placed.length > 0)
        buffer_add_text(out, GRAPHICS_REMOVE_PLACEMENTS);
    if (state->placing.length > 0)
        buffer_add(out, state->placing.bytes, state->placing.length);
    const struct buffer spare = state->placed;
    state->placed = state->placing;
    state->placing = spare;
}

static bool buffers_differ(const struct buffer *a, const struct buffer *b)
{
    return a->length != b->length || (a->length > 0 && memcmp(a->bytes, b->bytes, a->length) != 0);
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
    if (add_text(state, frame, out, why) == FRAME_FAILED)
        return FRAME_FAILED;

    const bool complete = !frame->canvas->collage || placer_upload(&state->placer, frame, out);
    state->placing.length = 0;
    if (frame->canvas->collage)
        placer_place(&state->placer, frame, &state->placing);
    if (complete && out->length == before && !buffers_differ(&state->placed, &state->placing))
        return FRAME_UNCHANGED;
    add_placements(state, out);
    cursor_move(&(struct cursor){.row = ROW_UNKNOWN}, frame->cursor_row, frame->cursor_column, out);
    if (out->failed || state->placed.failed) {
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
