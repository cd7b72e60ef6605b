#include "gfx/canvas.h"

#include "gfx/collage/collage.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_DOTS_IN_A_CELL = 8 };

bool canvas_resize(struct canvas *canvas, int32_t columns, int32_t rows)
{
    columns = max_of(1, columns);
    rows = max_of(1, rows);
    const size_t count = (size_t)columns * (size_t)rows;
    /* Zeroed, since clearing reaches only the dots of the present look, and the look may change. */
    struct cell *cells = calloc(count, sizeof *cells + (size_t)2 * MOST_DOTS_IN_A_CELL);
    if (!cells)
        return false;
    free(canvas->cells);
    canvas->cells = cells;
    canvas->inks = (uint8_t *)(cells + count);
    canvas->ranks = canvas->inks + count * MOST_DOTS_IN_A_CELL;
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
    const size_t count = (size_t)canvas->columns * (size_t)canvas->rows;
    canvas->split = canvas->look.octants != OCTANTS_NEVER && !canvas->look.ascii;
    canvas_unclip(canvas);
    canvas->pen = '#';
    canvas->rank = RANK_SCENERY;
    canvas->beneath = false;
    memset(canvas->cells, 0, count * sizeof *canvas->cells);
    memset(canvas->inks, INK_BLACK, 2 * count << 2 * canvas->split);
    memset(canvas->ranks, RANK_SCENERY, 2 * count << 2 * canvas->split);
    if (canvas->collage)
        collage_clear(canvas);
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
    canvas->clip = rect_times((struct rect){0, 0, canvas->columns, 2 * canvas->rows}, 1 << canvas->fine);
}

void canvas_clip(struct canvas *canvas, struct rect pixels)
{
    canvas_unclip(canvas);
    canvas->clip = rect_intersection(canvas->clip, pixels);
}

struct canvas canvas_in_dots(const struct canvas *canvas)
{
    struct canvas view = *canvas;
    view.clip = rect_times(canvas->clip, 1 << (canvas->split - canvas->fine));
    view.fine = canvas->split;
    return view;
}
