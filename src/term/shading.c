#include "term/shading.h"

#include "gfx/art.h"

int16_t shade_colour(struct look look, enum ink ink)
{
    const struct ink_colours *colours = &art_palette[ink];
    switch (look.depth) {
    case DEPTH_256:
        return (int16_t)(look.exact_colours ? FIRST_INK_COLOUR + ink : colours->of_256);
    case DEPTH_16:
        return colours->of_16;
    case DEPTH_8:
        return colours->of_8;
    default:
        return COLOUR_DEFAULT;
    }
}

int16_t shade_paper(struct look look, enum ink ink)
{
    const int16_t colour = shade_colour(look, ink);
    return (int16_t)(look.see_through && colour == shade_colour(look, INK_BLACK) ? COLOUR_DEFAULT : colour);
}

static struct shade shade_in_mono(struct cell cell)
{
    const bool ink = art_palette[cell.ink].lit_in_mono, paper = art_palette[cell.paper].lit_in_mono;
    struct pen pen = {.foreground = COLOUR_DEFAULT, .background = COLOUR_DEFAULT};
    if (!cell_is_dots(cell)) {
        pen.reverse = paper;
        return (struct shade){.glyph = cell.glyph, .pen = pen};
    }
    const uint8_t pattern = (uint8_t)((ink ? cell.pattern : 0) | (paper ? ~cell.pattern : 0));
    if (pattern == 0 || pattern == PATTERN_FULL)
        return (struct shade){.glyph = pattern == 0 ? ' ' : U'█', .pen = pen};
    return (struct shade){.dots = true, .pattern = pattern, .pen = pen};
}

static struct shade shade_dots(struct look look, struct cell cell)
{
    const int16_t ink = shade_paper(look, cell.ink), paper = shade_paper(look, cell.paper);
    /* All blanks share one foreground, so that curses can erase runs of them. */
    if (ink == paper)
        return (struct shade){.glyph = ' ',
                              .pen = {.foreground = shade_colour(look, INK_WHITE), .background = paper}};
    /* The lower colour is the background, which halves the pairs, and keeps black there. */
    if (ink < paper)
        return (struct shade){
            .dots = true, .pattern = (uint8_t)~cell.pattern, .pen = {.foreground = paper, .background = ink}};
    return (struct shade){
        .dots = true, .pattern = (uint8_t)cell.pattern, .pen = {.foreground = ink, .background = paper}};
}

struct shade shade_cell(struct look look, struct cell cell)
{
    const enum depth depth = look.depth;
    if (depth == DEPTH_MONO)
        return shade_in_mono(cell);
    if (cell_is_dots(cell))
        return shade_dots(look, cell);
    struct pen pen = {.foreground = shade_colour(look, cell.ink),
                      .background = shade_paper(look, cell.paper)};
    /* Inks that differ may share one of few colours, and text must not vanish. */
    if (pen.foreground == shade_colour(look, cell.paper))
        pen.foreground =
            shade_colour(look, pen.foreground == shade_colour(look, INK_BLACK) ? INK_SLATE : INK_BLACK);
    /* Bold stands in for the bright half of sixteen colours. */
    pen.bold = depth == DEPTH_8 && art_palette[cell.ink].of_16 > 8;
    return (struct shade){.glyph = cell.glyph, .pen = pen};
}
