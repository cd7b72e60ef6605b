#include "gfx/canvas.h"

#include <stdlib.h>
#include <string.h>

bool canvas_resize(struct canvas *canvas, int32_t columns, int32_t rows)
{
    columns = max_of(1, columns);
    rows = max_of(1, rows);
    struct cell *cells = realloc(canvas->cells, (size_t)columns * (size_t)rows * sizeof *cells);
    if (!cells)
        return false;
    canvas->cells = cells;
    canvas->columns = columns;
    canvas->rows = rows;
    canvas_clear(canvas);
    return true;
}

void canvas_free(struct canvas *canvas)
{
    free(canvas->cells);
    *canvas = (struct canvas){.cells = NULL};
}

void canvas_clear(struct canvas *canvas)
{
    canvas_unclip(canvas);
    canvas->pen = '#';
    canvas_erase(canvas, (struct rect){0, 0, canvas->columns, canvas->rows}, INK_BLACK);
}

struct rect rect_intersection(struct rect a, struct rect b)
{
    const int32_t x = max_of(a.x, b.x);
    const int32_t y = max_of(a.y, b.y);
    return (struct rect){x, y, max_of(0, min_of(a.x + a.width, b.x + b.width) - x),
                         max_of(0, min_of(a.y + a.height, b.y + b.height) - y)};
}

void canvas_unclip(struct canvas *canvas)
{
    canvas->clip = (struct rect){0, 0, canvas->columns, 2 * canvas->rows};
}

void canvas_clip(struct canvas *canvas, struct rect pixels)
{
    canvas_unclip(canvas);
    canvas->clip = rect_intersection(canvas->clip, pixels);
}

void canvas_pixel(struct canvas *canvas, int32_t x, int32_t y, enum ink ink)
{
    if (!rect_contains(canvas->clip, x, y))
        return;
    if (canvas->look.ascii)
        canvas_glyph(canvas, x, y / 2, (uint8_t)canvas->pen, ink, INK_NONE);
    else
        cell_set_pixel(canvas_cell(canvas, x, y / 2), y, (uint8_t)ink);
}

void canvas_erase(struct canvas *canvas, struct rect cells, enum ink paper)
{
    cells = rect_intersection(cells, pixels_to_cells(canvas->clip));
    if (cells.width == 0 || cells.height == 0)
        return;
    struct cell *first = canvas_cell(canvas, cells.x, cells.y);
    for (int32_t i = 0; i < cells.width; i++)
        first[i] = (struct cell){.top = (uint8_t)paper, .bottom = (uint8_t)paper};
    for (int32_t row = 1; row < cells.height; row++)
        memcpy(canvas_cell(canvas, cells.x, cells.y + row), first, (size_t)cells.width * sizeof *first);
}

static void fill_line(struct canvas *canvas, struct rect pixels, int32_t y, enum ink ink)
{
    for (int32_t x = pixels.x; x < pixels.x + pixels.width; x++) {
        if (canvas->look.ascii)
            canvas_pixel(canvas, x, y, ink);
        else
            cell_set_pixel(canvas_cell(canvas, x, y / 2), y, (uint8_t)ink);
    }
}

void canvas_fill(struct canvas *canvas, struct rect pixels, enum ink ink)
{
    pixels = rect_intersection(pixels, canvas->clip);
    const int32_t end = pixels.y + pixels.height;
    for (int32_t y = pixels.y; y < end;) {
        const int32_t whole_rows = canvas->look.ascii || y % 2 != 0 ? 0 : (end - y) / 2;
        if (whole_rows > 0)
            canvas_erase(canvas, (struct rect){pixels.x, y / 2, pixels.width, whole_rows}, ink);
        else
            fill_line(canvas, pixels, y, ink);
        y += max_of(1, 2 * whole_rows);
    }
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
    if (!rect_contains(canvas->clip, column, 2 * row))
        return;
    struct cell *cell = canvas_cell(canvas, column, row);
    const uint8_t behind = paper == INK_NONE ? cell->bottom : (uint8_t)paper;
    if (canvas->look.ascii && glyph > '~')
        glyph = in_ascii(glyph);
    /* A blank has one form, so that it never counts as changed. */
    *cell = glyph == ' ' ? (struct cell){.top = behind, .bottom = behind}
                         : (struct cell){.glyph = glyph, .top = (uint8_t)ink, .bottom = behind};
}
