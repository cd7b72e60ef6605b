#include "term/screen.h"

#include "term/dialect.h"
#include "term/shading.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <wchar.h>

#define NCURSES_WIDECHAR 1
#include <curses.h>

/* Stands for a cell whose content is in doubt. */
static cchar_t unknown_cell;

static bool has_dialect(const struct screen *screen)
{
    return screen->filter.pairs != NULL;
}

/*
 * Black is explicit, since the terminal's own background may be white. But curses takes long to spell a
 * colour and no time to ask for the default, so where the terminal erases in the colour set, the filter
 * spells black.
 */
static int16_t curses_colour(const struct screen *screen, int16_t colour, int16_t usual)
{
    const bool filtered = screen->terminfo.ansi && screen->terminfo.erases_in_colour;
    return filtered && colour == usual ? COLOUR_DEFAULT : colour;
}

static int16_t pair_for(struct screen *screen, struct pen pen)
{
    const struct pen plain = screen->filter.plain;
    if (!has_dialect(screen)) {
        if (pen.foreground == plain.foreground && pen.background == plain.background)
            return 0;
        pen = (struct pen){.foreground = pen.foreground, .background = pen.background};
    }
    const int32_t known = screen->pairs.count;
    const int16_t pair = pairs_find(&screen->pairs, pen, screen->pair_limit);
    /* The dialect never spells a pair's colours, but curses takes pairs with the same ones for the same. */
    if (pair > known && has_dialect(screen))
        init_pair(pair, (int16_t)(pair % 256), (int16_t)(1 + pair / 256));
    else if (pair > known)
        init_pair(pair, curses_colour(screen, pen.foreground, plain.foreground),
                  curses_colour(screen, pen.background, plain.background));
    return pair;
}

/* ncurses' older interface, which macOS ships, has 256 pairs, whatever the entry and COLOR_PAIRS say. */
static int32_t usable_pairs(void)
{
    enum { FEW_PAIRS = 256 };
    const int16_t last = (int16_t)(min_of(COLOR_PAIRS, MAX_PAIRS) - 1);
    cchar_t character;
    wchar_t text[CCHARW_MAX + 1];
    attr_t attributes = 0;
    int16_t kept = 0;
    if (init_pair(last, COLOR_BLACK, COLOR_BLACK) == OK &&
        setcchar(&character, L"?", A_NORMAL, last, NULL) == OK)
        getcchar(&character, text, &attributes, &kept, NULL);
    return kept == last ? last + 1 : min_of(COLOR_PAIRS, FEW_PAIRS);
}

static void start_curses(struct screen *screen, bool dialect)
{
    struct look *look = &screen->look;
    setcchar(&unknown_cell, L"?", A_NORMAL, 0, NULL);
    typeahead(-1);
    idcok(stdscr, FALSE);
    if (dialect || look->depth != DEPTH_MONO) {
        start_color();
        screen->pair_limit = usable_pairs();
    }
    if (look->depth == DEPTH_256 && screen->pair_limit < PAIRS_FOR_256)
        look->depth = DEPTH_16;
    const int16_t white = shade_colour(look->depth, INK_WHITE), black = shade_paper(*look, INK_BLACK);
    filter_init(&screen->filter, white, black);
    if (dialect) {
        cchar_t blank;
        screen->filter.pairs = &screen->pairs;
        screen->pairs.pens[0] = screen->filter.plain;
        setcchar(&blank, L" ", A_NORMAL, pair_for(screen, screen->filter.plain), NULL);
        bkgrndset(&blank);
        wbkgrndset(newscr, &blank);
    } else if (look->depth != DEPTH_MONO) {
        assume_default_colors(curses_colour(screen, white, white), curses_colour(screen, black, black));
    }
    /* Until it has come back from endwin once, ncurses flushes at every cursor move. */
    refresh();
    endwin();
}

bool screen_open(struct screen *screen, const struct terminfo *terminfo, struct look look)
{
    screen_close(screen);
    screen->terminfo = *terminfo;
    screen->look = look;
    if (!scratch_open(&screen->scratch))
        return false;
    /* The size comes from the terminal, never from these. use_env(FALSE) would fail on entries that give
     * none. */
    unsetenv("LINES");
    unsetenv("COLUMNS");
    FILE *file = screen->scratch.file;
    void *dialect = terminfo->ansi ? dialect_open(terminfo, file) : NULL;
    screen->curses = dialect ? dialect : newterm(terminfo->name, file, file);
    if (!screen->curses) {
        errno = ENOMEM;
        return false;
    }
    start_curses(screen, dialect != NULL);
    /* Setting up is the tty's job, so those bytes are dropped; the filter learns from them what curses has
     * set. */
    struct buffer dropped = {.bytes = NULL};
    const bool updated = screen_update(screen, 0, 0, &dropped);
    buffer_free(&dropped);
    return updated;
}

void screen_close(struct screen *screen)
{
    if (screen->curses) {
        endwin();
        delscreen(screen->curses);
    }
    scratch_close(&screen->scratch);
    picture_free(&screen->shown);
    buffer_free(&screen->captured);
    memset(screen, 0, sizeof *screen);
}

bool screen_resize(struct screen *screen, struct tty_size terminal, struct tty_size canvas)
{
    screen->left = (terminal.columns - canvas.columns) / 2;
    screen->top = (terminal.rows - canvas.rows) / 2;
    screen->repaint = true;
    screen->filter.writer.columns = terminal.columns;
    if (resize_term(terminal.rows, terminal.columns) != OK ||
        !picture_resize(&screen->shown, canvas.columns, canvas.rows))
        return false;
    werase(newscr);
    return true;
}

/* Half of a wide character that something has covered, or one that the locale lacks, must not shift the row.
 */
static uint32_t safe_glyph(const struct screen *screen, uint32_t glyph, bool has_two_cells)
{
    if (glyph == GLYPH_CONTINUED)
        return ' ';
    if (glyph <= '~' || (glyph == U'·' && screen->terminfo.utf8 && !has_two_cells))
        return glyph;
    return screen->terminfo.utf8 && wcwidth((wchar_t)glyph) == (has_two_cells ? 2 : 1) ? glyph : '?';
}

static uint32_t stand_in(const struct screen *screen, uint8_t pattern)
{
    if (pattern == PATTERN_UPPER_HALF)
        return has_dialect(screen) ? STAND_IN_UPPER_HALF : U'▀';
    if (pattern == PATTERN_LOWER_HALF)
        return has_dialect(screen) ? STAND_IN_LOWER_HALF : U'▄';
    return (uint32_t)STAND_IN_FIRST + pattern;
}

static attr_t attributes_for(const struct screen *screen, struct pen pen)
{
    if (has_dialect(screen))
        return A_NORMAL;
    return (pen.bold ? A_BOLD : 0) | (pen.reverse ? A_REVERSE : 0) |
           (pen.dots && screen->terminfo.ansi ? A_UNDERLINE : 0);
}

/* Straight into the screen that doupdate sends, since there are no windows to lay over each other. */
static void put_cell(struct screen *screen, const struct cell *line, int32_t column, int32_t row)
{
    if (line[column].glyph == GLYPH_CONTINUED && column > 0 && wcwidth((wchar_t)line[column - 1].glyph) == 2)
        column--;
    const struct cell cell = line[column];
    const struct shade shade = shade_cell(screen->look, cell);
    const bool wide = column + 1 < screen->shown.planes.columns && line[column + 1].glyph == GLYPH_CONTINUED;
    const wchar_t text[] = {
        (wchar_t)(shade.pen.dots ? stand_in(screen, shade.pattern) : safe_glyph(screen, shade.glyph, wide)),
        screen->terminfo.utf8 && !cell_is_dots(cell) ? cell.mark : 0, 0};
    cchar_t character;
    if (setcchar(&character, text, attributes_for(screen, shade.pen), pair_for(screen, shade.pen), NULL) ==
        OK)
        mvwadd_wchnstr(newscr, screen->top + row, screen->left + column, &character, 1);
}

static bool is_flat(struct cell cell)
{
    return cell.glyph == GLYPH_PIXELS && cell.ink == cell.paper;
}

/*
 * In xterm with a scalable font, a block spills a pixel into the cells beside it, and that stays when the
 * block goes. So curses is told that it does not know such a neighbour, where repainting it costs only a
 * space.
 */
static void wipe_spill(const struct screen *screen, const struct cell *line, int32_t column, int32_t row,
                       struct cell before)
{
    if (before.glyph != GLYPH_PIXELS || (is_flat(before) && before.ink == INK_BLACK))
        return;
    for (int32_t beside = column - 1; beside <= column + 1; beside += 2) {
        if (beside >= 0 && beside < screen->shown.planes.columns && is_flat(line[beside]) &&
            (line[beside].ink == line[column].ink || line[beside].ink == line[column].paper))
            mvwadd_wchnstr(curscr, screen->top + row, screen->left + beside, &unknown_cell, 1);
    }
}

static void put_change(void *context, const struct cell *line, int32_t column, int32_t row,
                       struct cell before)
{
    struct screen *screen = context;
    put_cell(screen, line, column, row);
    if (!screen->look.lite && !screen->filter.writer.octants)
        wipe_spill(screen, line, column, row, before);
}

bool screen_put(struct screen *screen, const struct canvas *canvas)
{
    screen->look.lite = canvas->look.lite;
    screen->filter.writer.octants = canvas->split > 0;
    return picture_update(&screen->shown, canvas, put_change, screen) || screen->repaint;
}

static bool capture(struct screen *screen, int32_t cursor_row, int32_t cursor_column)
{
    if (screen->repaint)
        clearok(curscr, TRUE);
    wmove(newscr, cursor_row, cursor_column);
    doupdate();
    return scratch_collect(&screen->scratch, &screen->captured);
}

bool screen_update(struct screen *screen, int32_t cursor_row, int32_t cursor_column, struct buffer *out)
{
    while (!capture(screen, cursor_row, cursor_column)) {
        if (!scratch_move_to_disk(&screen->scratch))
            return false;
        screen->repaint = true;
    }
    screen->filter.writer.out = out;
    if (screen->repaint && screen->terminfo.ansi)
        writer_reset(&screen->filter.writer);
    screen->repaint = false;
    if (screen->terminfo.ansi)
        filter_run(&screen->filter, screen->captured.bytes, screen->captured.length, out);
    else if (screen->captured.length > 0)
        buffer_add(out, screen->captured.bytes, screen->captured.length);
    return true;
}
