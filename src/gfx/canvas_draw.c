#include "gfx/canvas.h"

#include "gfx/art.h"
#include "gfx/collage/collage.h"

#include <string.h>

static struct rect dots_of_cells(const struct canvas *canvas, struct rect cells)
{
    return rect_times(cells_to_pixels(cells), 1 << canvas->split);
}

static bool has_none_above(const struct canvas *canvas, struct rect dots, enum rank rank)
{
    for (int32_t y = dots.y; y < dots.y + dots.height; y++)
        for (int32_t x = dots.x; x < dots.x + dots.width; x++)
            if (canvas_dot(canvas, x, y).rank > rank)
                return false;
    return true;
}

bool canvas_is_clear(const struct canvas *canvas, struct rect pixels)
{
    const struct rect within = rect_intersection(pixels, canvas->clip);
    return has_none_above(canvas, rect_times(within, 1 << (canvas->split - canvas->fine)), RANK_SHOT);
}

static void set_dot(const struct canvas *canvas, int32_t x, int32_t y, uint8_t ink)
{
    const ptrdiff_t at = y * canvas_dots_across(canvas) + x;
    if (canvas->beneath && canvas->ranks[at] != RANK_SCENERY)
        return;
    canvas->inks[at] = ink;
    canvas->ranks[at] = (uint8_t)canvas->rank;
    *canvas_cell(canvas, x >> canvas->split, y >> (canvas->split + 1)) = (struct cell){.glyph = GLYPH_PIXELS};
}

static void fill_dots(const struct canvas *canvas, struct rect dots, uint8_t ink)
{
    enum { WORTH_A_CALL = 4 };
    if (canvas->beneath || dots.width < WORTH_A_CALL) {
        const struct canvas copy = *canvas; /* lets the compiler keep its fields in registers */
        for (int32_t y = dots.y; y < dots.y + dots.height; y++)
            for (int32_t x = dots.x; x < dots.x + dots.width; x++)
                set_dot(&copy, x, y, ink);
        return;
    }
    const int32_t first = dots.x >> canvas->split;
    const int32_t columns = ((dots.x + dots.width - 1) >> canvas->split) - first + 1;
    for (int32_t y = dots.y; y < dots.y + dots.height; y++) {
        const ptrdiff_t at = y * canvas_dots_across(canvas) + dots.x;
        memset(canvas->inks + at, ink, (size_t)dots.width);
        memset(canvas->ranks + at, (int)canvas->rank, (size_t)dots.width);
        if (y == dots.y || y % (2 << canvas->split) == 0)
            memset(canvas_cell(canvas, first, y >> (canvas->split + 1)), 0,
                   (size_t)columns * sizeof(struct cell));
    }
}

void canvas_pixel(struct canvas *canvas, int32_t x, int32_t y, enum ink ink)
{
    canvas_fill(canvas, (struct rect){x, y, 1, 1}, ink);
}

void canvas_fill(struct canvas *canvas, struct rect pixels, enum ink ink)
{
    pixels = rect_intersection(pixels, canvas->clip);
    if (canvas->look.pixels)
        collage_fill(canvas, collage_of_pixels(canvas->collage, pixels), ink);
    if (!canvas->look.ascii) {
        fill_dots(canvas, rect_times(pixels, 1 << (canvas->split - canvas->fine)), (uint8_t)ink);
        return;
    }
    for (int32_t y = pixels.y; y < pixels.y + pixels.height; y++)
        for (int32_t x = pixels.x; x < pixels.x + pixels.width; x++)
            canvas_glyph(canvas, x, y / 2, (uint8_t)canvas->pen, ink, INK_NONE);
}

void canvas_line(struct canvas *canvas, int32_t x, int32_t y, const uint8_t *inks, int32_t count)
{
    if (canvas->beneath || canvas->fine != canvas->split) {
        for (int32_t i = 0; i < count; i++)
            if (inks[i] != INK_NONE)
                canvas_pixel(canvas, x + i, y, inks[i]);
        return;
    }
    const int32_t split = canvas->split;
    const uint8_t rank = (uint8_t)canvas->rank;
    uint8_t *line = canvas->inks + y * canvas_dots_across(canvas) + x;
    uint8_t *ranks = canvas->ranks + y * canvas_dots_across(canvas) + x;
    struct cell *text = canvas_cell(canvas, 0, y >> (split + 1));
    for (int32_t i = 0; i < count; i++) {
        if (inks[i] == INK_NONE)
            continue;
        line[i] = inks[i];
        ranks[i] = rank;
        text[(x + i) >> split] = (struct cell){.glyph = GLYPH_PIXELS};
    }
}

void canvas_erase(struct canvas *canvas, struct rect cells, enum ink paper)
{
    const struct rect clip = canvas->clip;
    const struct rect within = {canvas_column(canvas, clip.x), canvas_row(canvas, clip.y),
                                canvas_column(canvas, clip.width), canvas_row(canvas, clip.height)};
    if (canvas->look.pixels)
        collage_paper(canvas, cells, paper);
    fill_dots(canvas, dots_of_cells(canvas, rect_intersection(cells, within)), (uint8_t)paper);
}

/* What stands in for the game's own symbols. Other characters, such as those of a name, are left alone. */
static uint32_t in_ascii(uint32_t glyph)
{
    static const uint32_t pairs[][2] = {
        {U'·', '.'}, {U'─', '-'}, {U'│', '|'}, {U'┌', '+'}, {U'┐', '+'}, {U'└', '+'},
        {U'┘', '+'}, {U'█', '#'}, {U'▌', '='}, {U'■', '#'}, {U'♥', '*'}, {U'▲', 'A'},
        {U'▼', 'v'}, {U'►', '>'}, {U'◄', '<'}, {U'×', 'x'},
    };
    for (size_t i = 0; i < COUNT_OF(pairs); i++)
        if (pairs[i][0] == glyph)
            return pairs[i][1];
    return glyph;
}

void canvas_glyph(struct canvas *canvas, int32_t column, int32_t row, uint32_t glyph, enum ink ink,
                  enum ink paper)
{
    if (!canvas_reaches(canvas, column, row))
        return;
    if (canvas->beneath &&
        !has_none_above(canvas, dots_of_cells(canvas, (struct rect){column, row, 1, 1}), RANK_SCENERY))
        return;
    if (canvas->look.pixels && paper != INK_NONE)
        collage_paper(canvas, (struct rect){column, row, 1, 1}, paper);
    const ptrdiff_t across = canvas_dots_across(canvas);
    const ptrdiff_t first = (2 * across * row + column) << canvas->split;
    const ptrdiff_t last = first + across * ((2 << canvas->split) - 1);
    uint8_t *inks = canvas->inks, *ranks = canvas->ranks;
    /* The field's words could not be read on a shot, or on anything as bright as an explosion. */
    const bool glares =
        ranks[last] == RANK_SHOT || (canvas->rank == RANK_ACTOR && art_palette[inks[last]].lit_in_mono);
    const uint8_t behind = paper != INK_NONE ? (uint8_t)paper : glares ? INK_BLACK : inks[last];
    const uint8_t rank = (uint8_t)canvas->rank;
    if (canvas->split == 0) {
        inks[first] = inks[last] = behind;
        ranks[first] = ranks[last] = rank;
    } else {
        for (ptrdiff_t at = first; at <= last; at += across) {
            inks[at] = inks[at + 1] = behind;
            ranks[at] = ranks[at + 1] = rank;
        }
    }
    if (canvas->look.ascii && glyph > '~')
        glyph = in_ascii(glyph);
    /* A blank has one form, so that it never counts as changed. */
    *canvas_cell(canvas, column, row) =
        glyph == ' ' ? (struct cell){.glyph = GLYPH_PIXELS}
                     : (struct cell){.glyph = glyph, .ink = (uint8_t)ink, .paper = behind};
}
