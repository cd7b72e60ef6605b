#include "term/composer.h"

#include "term/dialect.h"
#include "term/shading.h"

#include <wchar.h>

#define NCURSES_WIDECHAR 1
#include <curses.h>

/* One that stands for a cell whose content is in doubt, and the dialect's blank. */
static cchar_t unknown_cell, blank_cell;
static chtype blank_pair;
static bool has_private_characters;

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
    return (int16_t)(filtered && colour == usual ? COLOUR_DEFAULT : colour);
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

bool composer_has_stand_ins(const struct terminfo *terminfo)
{
    return terminfo->utf8 && wcwidth(STAND_IN_PEN) == 1;
}

static struct place place_of(const struct screen *screen, int32_t column, int32_t row)
{
    return fold_place(screen->filter.fold, screen->top + row, screen->left + column);
}

static void put_at(const struct screen *screen, WINDOW *window, int32_t column, int32_t row,
                   const cchar_t *character)
{
    const struct place place = place_of(screen, column, row);
    mvwadd_wchnstr(window, place.row, place.column, character, 1);
}

void composer_start(struct screen *screen)
{
    struct pen pen = screen->filter.plain;
    setcchar(&unknown_cell, L"?", A_NORMAL, 0, NULL);
    has_private_characters = has_dialect(screen) && composer_has_stand_ins(&screen->terminfo);
    if (has_dialect(screen)) {
        pen.dots = true;
        /* curses starts and ends each update in pair 0, so with the blank there most never change it. But it
         * takes such blanks for painted once it has cleared the screen. */
        const bool in_first_pair = screen->filter.shorthand && screen->terminfo.erases_in_colour;
        screen->pairs.pens[0] = screen->filter.wanted = in_first_pair ? pen : screen->filter.plain;
        const int16_t pair = (int16_t)(in_first_pair ? 0 : pair_for(screen, pen));
        blank_pair = (chtype)COLOR_PAIR(pair);
        setcchar(&blank_cell, L" ", A_NORMAL, pair, NULL);
        bkgrndset(&blank_cell);
        wbkgrndset(newscr, &blank_cell);
    } else if (screen->look.depth != DEPTH_MONO) {
        assume_default_colors(curses_colour(screen, pen.foreground, pen.foreground),
                              curses_colour(screen, pen.background, pen.background));
    }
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
    if (!has_dialect(screen) && (pattern == PATTERN_UPPER_HALF || pattern == PATTERN_LOWER_HALF))
        return pattern == PATTERN_UPPER_HALF ? U'▀' : U'▄';
    return (uint32_t)STAND_IN_PATTERN + pattern;
}

/* Makes a blank or a half block in the pair of the dialect's blank. False for any other cell. */
static bool make_in_one_pair(struct screen *screen, struct shade shade, cchar_t *out)
{
    const bool blank = !shade.pen.dots && shade.glyph == ' ' && !shade.pen.reverse;
    const bool half =
        shade.pen.dots && (shade.pattern == PATTERN_UPPER_HALF || shade.pattern == PATTERN_LOWER_HALF);
    *out = blank_cell;
    if (blank && has_dialect(screen) && shade.pen.background == screen->filter.plain.background)
        return true;
    const int32_t number =
        has_private_characters && (blank || half) ? pair_for(screen, shade.pen) : STAND_IN_PENS;
    out->chars[0] = (wchar_t)(STAND_IN_PEN + 2 * number + (shade.pattern == PATTERN_LOWER_HALF));
    return number > 0 && number < STAND_IN_PENS;
}

static attr_t attributes_for(const struct screen *screen, struct pen pen)
{
    if (has_dialect(screen))
        return A_NORMAL;
    return (pen.bold ? A_BOLD : 0) | (pen.reverse ? A_REVERSE : 0) |
           (pen.dots && screen->terminfo.ansi ? A_UNDERLINE : 0);
}

static void cover_if_folded(const struct screen *screen, int32_t column, int32_t row)
{
    cchar_t covered = blank_cell;
    covered.chars[0] = STAND_IN_COVERED;
    if ((screen->left + column) % screen->filter.fold.width == 0)
        put_at(screen, newscr, column, row, &covered);
}

/* Straight into the screen that doupdate sends, since there are no windows to lay over each other. */
static void put_cell(struct screen *screen, const struct cell *line, int32_t column, int32_t row)
{
    if (line[column].glyph == GLYPH_CONTINUED && column > 0 && wcwidth((wchar_t)line[column - 1].glyph) == 2)
        column--;
    const struct cell cell = line[column];
    const struct shade shade = shade_cell(screen->look, cell);
    cchar_t character;
    if (!make_in_one_pair(screen, shade, &character)) {
        const bool wide =
            column + 1 < screen->shown.planes.columns && line[column + 1].glyph == GLYPH_CONTINUED;
        const wchar_t text[] = {(wchar_t)(shade.pen.dots ? stand_in(screen, shade.pattern)
                                                         : safe_glyph(screen, shade.glyph, wide)),
                                screen->terminfo.utf8 && !cell_is_dots(cell) ? cell.mark : 0, 0};
        if (setcchar(&character, text, attributes_for(screen, shade.pen), pair_for(screen, shade.pen),
                     NULL) != OK)
            return;
        if (wide && wcwidth(text[0]) == 2)
            cover_if_folded(screen, column + 1, row);
    }
    put_at(screen, newscr, column, row, &character);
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
            put_at(screen, curscr, beside, row, &unknown_cell);
    }
}

/* False if the cell is not black and gets no letter. */
static bool put_shorthand(struct screen *screen, struct cell cell, int32_t column, int32_t row)
{
    if (!screen->filter.shorthand)
        return false;
    const size_t index = (size_t)row * (size_t)screen->shown.planes.columns + (size_t)column;
    const char letter = shorthand_write(&screen->shorthand, index, cell, &screen->look);
    if (letter == 0 && !(is_flat(cell) && cell.ink == INK_BLACK))
        return false;
    const struct place place = place_of(screen, column, row);
    const chtype character[] = {(chtype)(letter ? letter : ' ') | blank_pair, 0};
    mvwaddchnstr(newscr, place.row, place.column, character, 1);
    return true;
}

/* Most other changes are to a half block that has been made before. False if this one is not. */
static bool put_known(struct screen *screen, struct cell cell, int32_t column, int32_t row)
{
    uint16_t *known = &screen->stand_ins[cell.ink][cell.paper];
    if (cell.glyph != GLYPH_PIXELS || (cell.pattern != 0 && cell.pattern != PATTERN_UPPER_HALF))
        return false;
    cchar_t character = blank_cell;
    if (*known != 0)
        character.chars[0] = *known;
    else if (!make_in_one_pair(screen, shade_cell(screen->look, cell), &character))
        return false;
    *known = (uint16_t)character.chars[0];
    put_at(screen, newscr, column, row, &character);
    return true;
}

void composer_put(void *context, const struct cell *line, int32_t column, int32_t row, struct cell before)
{
    struct screen *screen = context;
    if (!put_shorthand(screen, line[column], column, row) && !put_known(screen, line[column], column, row))
        put_cell(screen, line, column, row);
    if (screen->blocks_spill && !screen->look.lite)
        wipe_spill(screen, line, column, row, before);
}
