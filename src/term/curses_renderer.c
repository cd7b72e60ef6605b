#include "term/curses_renderer.h"

#include "gfx/picture.h"
#include "term/composer.h"
#include "term/filter.h"
#include "term/scratch.h"
#include "term/shading.h"

#include <locale.h>
#include <stdlib.h>

#define NCURSES_WIDECHAR 1
#include <curses.h>

struct curses_state {
    SCREEN *screen;
    struct scratch scratch;
    struct picture shown;
    struct composer composer;
    struct filter filter;
    bool filtered;
    bool repaint;
};

static void say_no_memory(const char *what, char why[PROBLEM_LINE_SIZE])
{
    snprintf(why, PROBLEM_LINE_SIZE, "there is not enough memory for %s", what);
}

/* Has curses bring its screen up to date, and adds what it wrote to `out`. */
static bool update(struct curses_state *state, struct buffer *out, char why[PROBLEM_LINE_SIZE])
{
    doupdate();
    if (!scratch_collect(&state->scratch, why))
        return false;
    const struct buffer *written = &state->scratch.written;
    if (state->filtered)
        filter_run(&state->filter, written->bytes, written->length, out);
    else
        buffer_add(out, written->bytes, written->length);
    return true;
}

/*
 * ncurses 6.5 asks only once whether the locale is UTF-8, but the terminal's answers may make it so later.
 * So it is always told yes, which does no harm while it is given only ASCII.
 */
static SCREEN *new_screen(struct terminfo terminfo, FILE *file)
{
    char locale[256];
    snprintf(locale, sizeof locale, "%s", setlocale(LC_CTYPE, NULL));
    terminfo_force_utf8(&terminfo);
    SCREEN *screen = newterm(terminfo.name, file, file);
    setlocale(LC_CTYPE, locale);
    return screen;
}

static bool start_curses(struct curses_state *state, const struct terminfo *terminfo, struct look *look,
                         char why[PROBLEM_LINE_SIZE])
{
    /* The size comes from the terminal, never from these. use_env(FALSE) would fail on entries that give
     * none. */
    unsetenv("LINES");
    unsetenv("COLUMNS");
    state->screen = new_screen(*terminfo, state->scratch.file);
    if (!state->screen) {
        snprintf(why, PROBLEM_LINE_SIZE, "cannot start curses with the terminfo entry '%s'", terminfo->name);
        return false;
    }
    typeahead(-1);
    idcok(stdscr, FALSE);
    composer_start(&state->composer, terminfo, *look);
    look->depth = state->composer.look.depth;
    state->filtered = terminfo->ansi;
    filter_init(&state->filter, shade_colour(*look, INK_WHITE), shade_paper(*look, INK_BLACK));
    state->filter.writer.exact_colours = look->exact_colours && look->depth == DEPTH_256;
    /* Until it has come back from endwin once, ncurses flushes at every cursor move. */
    refresh();
    endwin();
    /* Setting up the terminal is the tty's job, so these bytes only tell the filter what curses has set. */
    struct buffer dropped = {.bytes = NULL};
    const bool updated = update(state, &dropped, why);
    buffer_free(&dropped);
    return updated;
}

static void close_curses(void *memory)
{
    struct curses_state *state = memory;
    if (state->screen) {
        endwin();
        delscreen(state->screen);
    }
    scratch_close(&state->scratch);
    picture_free(&state->shown);
    free(state);
}

static void *open_curses(const struct terminfo *terminfo, struct look *look, char why[PROBLEM_LINE_SIZE])
{
    struct curses_state *state = calloc(1, sizeof *state);
    if (!state) {
        say_no_memory("curses", why);
        return NULL;
    }
    if (scratch_open(&state->scratch, why) && start_curses(state, terminfo, look, why))
        return state;
    close_curses(state);
    return NULL;
}

static bool resize_curses(void *memory, struct tty_size terminal, struct tty_size canvas,
                          char why[PROBLEM_LINE_SIZE])
{
    struct curses_state *state = memory;
    if (resize_term(terminal.rows, terminal.columns) != OK ||
        !picture_resize(&state->shown, canvas.columns, canvas.rows)) {
        say_no_memory("a picture of this size", why);
        return false;
    }
    werase(newscr);
    composer_centre(&state->composer, terminal, canvas);
    state->filter.cursor.columns = terminal.columns;
    state->filter.rows = terminal.rows;
    state->repaint = true;
    return true;
}

static enum frame_result draw_frame(void *memory, const struct frame *frame, struct buffer *out,
                                    char why[PROBLEM_LINE_SIZE])
{
    struct curses_state *state = memory;
    const struct canvas *canvas = frame->canvas;
    const bool repaint = state->repaint || frame->repaint;
    state->repaint = false;
    state->composer.wipes_spills = frame->blocks_spill && !canvas->look.lite;
    state->filter.writer.octants = canvas->split > 0;
    if (!picture_update(&state->shown, canvas, composer_put, &state->composer) && !repaint)
        return FRAME_UNCHANGED;
    if (repaint)
        clearok(curscr, TRUE);
    if (repaint && state->filtered)
        filter_reset(&state->filter, out);
    wmove(newscr, frame->cursor_row, frame->cursor_column);
    if (!update(state, out, why))
        return FRAME_FAILED;
    state->filter.cursor.row = frame->cursor_row;
    state->filter.cursor.column = frame->cursor_column;
    if (out->failed)
        say_no_memory("a frame", why);
    return out->failed ? FRAME_FAILED : FRAME_ADDED;
}

bool curses_renderer_scrolled(const void *memory)
{
    const struct curses_state *state = memory;
    return !state->filtered || state->filter.scrolled;
}

const struct renderer curses_renderer = {
    .open = open_curses,
    .resize = resize_curses,
    .frame = draw_frame,
    .close = close_curses,
};
