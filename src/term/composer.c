#include "term/composer.h"

#include "term/filter.h"
#include "term/shading.h"

#include <wchar.h>

#define NCURSES_WIDECHAR 1
#include <curses.h>

/* ncurses' older interface, which macOS ships, has 256 pairs, whatever the entry and COLOR_PAIRS say. */
static int32_t usable_pairs(void)
{
    enum { FEW_PAIRS = 256 };
    const int16_t beyond = FEW_PAIRS;
    cchar_t character;
    wchar_t text[CCHARW_MAX + 1];
    attr_t attributes = 0;
    int16_t kept = 0;
    if (init_pair(beyond, COLOR_BLACK, COLOR_BLACK) == OK &&
        setcchar(&character, L"?", A_NORMAL, beyond, NULL) == OK)
        getcchar(&character, text, &attributes, &kept, NULL);
    return min_of(COLOR_PAIRS, kept == beyond ? INT16_MAX : FEW_PAIRS);
}

/* White on black, which is pair 0. */
static struct pen plain_pen(struct look look)
{
    return (struct pen){.foreground = shade_colour(look, INK_WHITE),
                        .background = shade_paper(look, INK_BLACK)};
}

/*
 * White and black are always sent, since the terminal's own background may be white. But curses is slow to
 * spell a colour and quick to ask for the default, which the filter turns into these two. That works only
 * where the terminal erases in the colour that is set.
 */
static int16_t curses_colour(const struct composer *composer, int16_t colour, int16_t plain)
{
    const bool left_to_filter = composer->terminfo.ansi && composer->terminfo.erases_in_colour;
    return (int16_t)(left_to_filter && colour == plain ? COLOUR_DEFAULT : colour);
}

void composer_start(struct composer *composer, const struct terminfo *terminfo, struct look look)
{
    composer->terminfo = *terminfo;
    composer->look = look;
    if (look.depth == DEPTH_MONO)
        return;
    start_color();
    composer->pair_limit = usable_pairs();
    if (look.depth == DEPTH_256 && composer->pair_limit < PAIRS_FOR_256)
        composer->look.depth = DEPTH_16;
    const struct pen plain = plain_pen(composer->look);
    assume_default_colors(curses_colour(composer, plain.foreground, plain.foreground),
                          curses_colour(composer, plain.background, plain.background));
}

void composer_centre(struct composer *composer, struct tty_size terminal, struct tty_size canvas)
{
    composer->left = (terminal.columns - canvas.columns) / 2;
    composer->top = (terminal.rows - canvas.rows) / 2;
    composer->columns = canvas.columns;
}

/* Two colours get a pair when they are first used together. If none is left, they come out plain. */
static int16_t pair_for(struct composer *composer, struct pen pen)
{
    int16_t *pair = &composer->pairs[pen.background + 1][pen.foreground + 1];
    if (*pair != 0)
        return *pair;
    const struct pen plain = plain_pen(composer->look);
    const bool is_plain = pen.foreground == plain.foreground && pen.background == plain.background;
    if (is_plain || composer->pair_count + 1 >= composer->pair_limit)
        return 0;
    *pair = (int16_t)++composer->pair_count;
    init_pair(*pair, curses_colour(composer, pen.foreground, plain.foreground),
              curses_colour(composer, pen.background, plain.background));
    return *pair;
}

static void put_at(const struct composer *composer, WINDOW *window, int32_t column, int32_t row,
                   const cchar_t *character)
{
    mvwadd_wchnstr(window, composer->top + row, composer->left + column, character, 1);
}

/* A character that the locale lacks, or half of a wide one that is partly covered, must not shift the row. */
static uint32_t safe_glyph(const struct composer *composer, uint32_t glyph, bool has_two_cells)
{
    const bool utf8 = composer->terminfo.utf8;
    if (glyph == GLYPH_CONTINUED)
        return ' ';
    if (glyph <= '~' || (glyph == U'·' && utf8 && !has_two_cells))
        return glyph;
    return utf8 && wcwidth((wchar_t)glyph) == (has_two_cells ? 2 : 1) ? glyph : '?';
}

/* A terminal that is not ANSI has no filter, and gets no octants. */
static uint32_t dots_glyph(const struct composer *composer, uint8_t pattern)
{
    if (composer->terminfo.ansi)
        return (uint32_t)FIRST_BRAILLE + pattern;
    return pattern == PATTERN_UPPER_HALF ? U'▀' : U'▄';
}

static void put_cell(struct composer *composer, const struct cell *line, int32_t column, int32_t row)
{
    if (line[column].glyph == GLYPH_CONTINUED && column > 0 && wcwidth((wchar_t)line[column - 1].glyph) == 2)
        column--;
    const struct cell cell = line[column];
    const struct shade shade = shade_cell(composer->look, cell);
    const bool wide = column + 1 < composer->columns && line[column + 1].glyph == GLYPH_CONTINUED;
    const uint32_t glyph =
        shade.dots ? dots_glyph(composer, shade.pattern) : safe_glyph(composer, shade.glyph, wide);

    wchar_t text[4] = {(wchar_t)glyph};
    size_t length = 1;
    if (!shade.dots && is_braille(glyph) && composer->terminfo.ansi)
        text[length++] = TEXT_MARK;
    if (!cell_is_dots(cell) && composer->terminfo.utf8)
        text[length] = cell.mark;

    const attr_t attributes = (shade.pen.bold ? A_BOLD : 0) | (shade.pen.reverse ? A_REVERSE : 0);
    cchar_t character;
    if (setcchar(&character, text, attributes, pair_for(composer, shade.pen), NULL) == OK)
        put_at(composer, newscr, column, row, &character);
}

static bool is_flat(struct cell cell)
{
    return cell.glyph == GLYPH_PIXELS && cell.ink == cell.paper;
}

/*
 * In xterm with a scalable font, a block spills a pixel into the cells beside it, and that stays when the
 * block goes. Where repainting such a neighbour costs only a space, curses is told that it holds something
 * else.
 */
static void wipe_spill(const struct composer *composer, const struct cell *line, int32_t column, int32_t row,
                       struct cell before)
{
    if (before.glyph != GLYPH_PIXELS || (is_flat(before) && before.ink == INK_BLACK))
        return;
    cchar_t unknown;
    setcchar(&unknown, L"?", A_NORMAL, 0, NULL);
    for (int32_t beside = column - 1; beside <= column + 1; beside += 2) {
        if (beside >= 0 && beside < composer->columns && is_flat(line[beside]) &&
            (line[beside].ink == line[column].ink || line[beside].ink == line[column].paper))
            put_at(composer, curscr, beside, row, &unknown);
    }
}

void composer_put(void *context, const struct cell *line, int32_t column, int32_t row, struct cell before)
{
    struct composer *composer = context;
    put_cell(composer, line, column, row);
    if (composer->wipes_spills)
        wipe_spill(composer, line, column, row, before);
}
