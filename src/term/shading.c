#include "term/shading.h"

#include "gfx/art.h"

int32_t shade_colour(enum depth depth, enum ink ink)
{
    const struct ink_colours *colours = &art_palette[ink];
    switch (depth) {
    case DEPTH_256:
        return colours->of_256;
    case DEPTH_16:
        return colours->of_16;
    case DEPTH_8:
        return colours->of_8;
    default:
        return COLOUR_DEFAULT;
    }
}

static struct shade shade_in_mono(struct cell cell)
{
    static const uint32_t blocks[2][2] = {{' ', U'▄'}, {U'▀', U'█'}};
    const bool top = art_palette[cell.ink].lit_in_mono;
    const bool bottom = art_palette[cell.paper].lit_in_mono;
    const bool text = cell.glyph != GLYPH_PIXELS;
    return (struct shade){text ? cell.glyph : blocks[top][bottom],
                          {COLOUR_DEFAULT, COLOUR_DEFAULT, false, text && bottom}};
}

struct shade shade_cell(enum depth depth, struct cell cell)
{
    if (depth == DEPTH_MONO)
        return shade_in_mono(cell);
    struct pen pen = {shade_colour(depth, cell.ink), shade_colour(depth, cell.paper), false, false};
    if (cell.glyph == GLYPH_PIXELS && pen.foreground != pen.background) {
        /* Black is never the foreground: where a font's blocks fall short of the cell, the rim must be dark.
         */
        if (pen.foreground == shade_colour(depth, INK_BLACK))
            return (struct shade){U'▄', {pen.background, pen.foreground, false, false}};
        return (struct shade){U'▀', pen};
    }
    if (cell.glyph == GLYPH_PIXELS) {
        /* All blanks share one foreground, so that curses can erase runs of them. */
        pen.foreground = shade_colour(depth, INK_WHITE);
        return (struct shade){' ', pen};
    }
    /* Inks that differ may share one of few colours, and text must not vanish. */
    if (pen.foreground == pen.background)
        pen.foreground =
            shade_colour(depth, pen.background == shade_colour(depth, INK_BLACK) ? INK_SLATE : INK_BLACK);
    /* Bold stands in for the bright half of sixteen colours. */
    pen.bold = depth == DEPTH_8 && art_palette[cell.ink].of_16 > 8;
    return (struct shade){cell.glyph, pen};
}
