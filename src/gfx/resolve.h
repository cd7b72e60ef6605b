/* The canvas's two planes as the cells of a terminal, each of which has only two colours. */
#ifndef GFX_RESOLVE_H
#define GFX_RESOLVE_H

#include "gfx/canvas.h"

/* A pattern has a bit for each of 2x4 dots, row by row: 1 is the top left, 2 the top right. */
enum { CELL_DOTS = 8, PATTERN_UPPER_HALF = 0x0f, PATTERN_FULL = 0xff };

/*
 * Text, or GLYPH_PIXELS and a pattern of the dots that take `ink`. That is 0, with both inks the same, in a
 * cell of one colour. A cell with two inks comes out exactly. With more, dots of INK_DANGER still do.
 */
struct cell canvas_resolve(const struct canvas *canvas, int32_t column, int32_t row);
void canvas_resolve_row(const struct canvas *canvas, int32_t row, struct cell *line);

/* The ink of a cell that has no text and only one; otherwise INK_NONE. */
static inline uint8_t canvas_flat_ink(const struct canvas *canvas, int32_t column, int32_t row)
{
    const ptrdiff_t across = canvas_dots_across(canvas);
    const uint8_t *inks = canvas->inks + ((2 * across * row + column) << canvas->split);
    uint8_t differs = inks[across] ^ inks[0];
    for (ptrdiff_t at = 0; canvas->split > 0 && at < 4 * across; at += across)
        differs |= (inks[at] ^ inks[0]) | (inks[at + 1] ^ inks[0]);
    return differs || canvas_cell(canvas, column, row)->glyph != GLYPH_PIXELS ? INK_NONE : inks[0];
}

static inline bool cell_is_dots(struct cell cell)
{
    return cell.glyph == GLYPH_PIXELS || cell.glyph == GLYPH_SAMPLE;
}

/* The ink that a resolved cell of pixels shows at one of its dots. */
static inline uint8_t cell_dot_ink(struct cell cell, int32_t dot)
{
    return cell.pattern >> dot & 1 ? cell.ink : cell.paper;
}

#endif
