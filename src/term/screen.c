#include "term/screen.h"

#include "term/scratch.h"
#include "term/shading.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <wchar.h>

#define NCURSES_WIDECHAR 1
#include <curses.h>

/* Stands for a cell whose content is in doubt. */
static cchar_t unknown_cell;

/*
 * Black is explicit, since the terminal's own background may be white. But curses takes long to spell a
 * colour and no time to ask for the default, so where the terminal erases in the colour set, the filter
 * spells black.
 */
static int16_t curses_colour(const struct screen *screen, int32_t colour, enum ink usual)
{
    const bool filtered = screen->terminfo.ansi && screen->terminfo.erases_in_colour;
    return (int16_t)(filtered && colour == shade_colour(screen->look.depth, usual) ? COLOUR_DEFAULT : colour);
}

static void start_curses(const struct screen *screen)
{
    setcchar(&unknown_cell, L"?", A_NORMAL, 0, NULL);
    typeahead(-1);
    idcok(stdscr, FALSE);
    if (screen->look.depth != DEPTH_MONO) {
        start_color();
        assume_default_colors(curses_colour(screen, shade_colour(screen->look.depth, INK_WHITE), INK_WHITE),
                              curses_colour(screen, shade_colour(screen->look.depth, INK_BLACK), INK_BLACK));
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
    screen->scratch = scratch_open();
    if (!screen->scratch)
        return false;
    /* The size comes from the terminal, never from these. use_env(FALSE) would fail on entries that give
     * none. */
    unsetenv("LINES");
    unsetenv("COLUMNS");
    screen->curses = newterm(terminfo->name, screen->scratch, screen->scratch);
    if (!screen->curses) {
        errno = ENOMEM;
        return false;
    }
    start_curses(screen);
    /* Setting up is the tty's job, so those bytes are dropped; the filter learns from them what curses has
     * set. */
    struct buffer dropped = {.bytes = NULL};
    filter_init(&screen->filter, shade_colour(look.depth, INK_WHITE), shade_colour(look.depth, INK_BLACK));
    screen_update(screen, 0, 0, &dropped);
    buffer_free(&dropped);
    return true;
}

void screen_close(struct screen *screen)
{
    if (screen->curses) {
        endwin();
        delscreen(screen->curses);
    }
    if (screen->scratch)
        fclose(screen->scratch);
    picture_free(&screen->shown);
    buffer_free(&screen->captured);
    memset(screen, 0, sizeof *screen);
}

bool screen_resize(struct screen *screen, struct tty_size terminal, struct tty_size canvas)
{
    screen->left = (terminal.columns - canvas.columns) / 2;
    screen->top = (terminal.rows - canvas.rows) / 2;
    screen->repaint = true;
    if (resize_term(terminal.rows, terminal.columns) != OK ||
        !picture_resize(&screen->shown, canvas.columns, canvas.rows))
        return false;
    erase();
    return true;
}

/* Pairs are made on first use, and shared by inks of one colour: eight colours have only 64. */
static int16_t pair_for(struct screen *screen, struct pen pen, uint8_t paper)
{
    const enum depth depth = screen->look.depth;
    if (depth == DEPTH_MONO || (pen.foreground == shade_colour(depth, INK_WHITE) &&
                                pen.background == shade_colour(depth, INK_BLACK)))
        return 0;
    int16_t *pairs = screen->pairs[pen.foreground];
    if (pairs[paper] == 0) {
        init_pair(++screen->pair_count, curses_colour(screen, pen.foreground, INK_WHITE),
                  curses_colour(screen, pen.background, INK_BLACK));
        for (enum ink ink = INK_BLACK; ink < INK_COUNT; ink++)
            if (shade_colour(depth, ink) == pen.background)
                pairs[ink] = screen->pair_count;
    }
    return pairs[paper];
}

/* Half of a wide character that something has covered, or one that the locale lacks, must not shift the row.
 */
static uint32_t safe_glyph(const struct screen *screen, uint32_t glyph, bool has_two_cells)
{
    if (glyph == GLYPH_CONTINUED)
        return ' ';
    if (glyph <= '~' || glyph == U'▀' || glyph == U'▄')
        return glyph;
    return screen->terminfo.utf8 && wcwidth((wchar_t)glyph) == (has_two_cells ? 2 : 1) ? glyph : '?';
}

static void put_cell(struct screen *screen, const struct cell *line, int32_t column, int32_t row)
{
    if (line[column].glyph == GLYPH_CONTINUED && column > 0 && wcwidth((wchar_t)line[column - 1].glyph) == 2)
        column--;
    const struct cell cell = line[column];
    const struct shade shade = shade_cell(screen->look.depth, cell);
    const bool wide = column + 1 < screen->shown.planes.columns && line[column + 1].glyph == GLYPH_CONTINUED;
    const wchar_t text[] = {(wchar_t)safe_glyph(screen, shade.glyph, wide),
                            screen->terminfo.utf8 && cell.glyph != GLYPH_PIXELS ? cell.mark : 0, 0};
    const attr_t attributes = (shade.pen.bold ? A_BOLD : 0) | (shade.pen.reverse ? A_REVERSE : 0);
    cchar_t character;
    if (setcchar(&character, text, attributes,
                 pair_for(screen, shade.pen, shade.glyph == U'▄' ? cell.ink : cell.paper), NULL) == OK)
        mvadd_wchnstr(screen->top + row, screen->left + column, &character, 1);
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
    if (!screen->look.lite)
        wipe_spill(screen, line, column, row, before);
}

bool screen_put(struct screen *screen, const struct canvas *canvas)
{
    screen->look.lite = canvas->look.lite;
    return picture_update(&screen->shown, canvas, put_change, screen) || screen->repaint;
}

void screen_update(struct screen *screen, int32_t cursor_row, int32_t cursor_column, struct buffer *out)
{
    if (screen->repaint) {
        clearok(curscr, TRUE);
        if (screen->terminfo.ansi)
            filter_reset_terminal(&screen->filter, out);
    }
    screen->repaint = false;
    move(cursor_row, cursor_column);
    refresh();
    scratch_collect(screen->scratch, &screen->captured);
    if (screen->terminfo.ansi)
        filter_run(&screen->filter, screen->captured.bytes, screen->captured.length, out);
    else if (screen->captured.length > 0)
        buffer_add(out, screen->captured.bytes, screen->captured.length);
}
