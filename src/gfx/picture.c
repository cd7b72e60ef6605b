#include "gfx/picture.h"

#include <stdlib.h>
#include <string.h>

/* Rows are compared in spans of so many cells, which compilers do in a few instructions. */
enum { SPAN = 8 };

bool picture_resize(struct picture *picture, int32_t columns, int32_t rows)
{
    if (!canvas_resize(&picture->planes, columns, rows))
        return false;
    /* With a further row, for what a row was. */
    const size_t count = (size_t)picture->planes.columns * (size_t)(picture->planes.rows + 1);
    free(picture->cells);
    picture->cells = malloc(count * sizeof *picture->cells);
    for (size_t i = 0; picture->cells && i < count; i++)
        picture->cells[i] = (struct cell){.ink = INK_BLACK, .paper = INK_BLACK};
    return picture->cells != NULL;
}

void picture_free(struct picture *picture)
{
    canvas_free(&picture->planes);
    free(picture->cells);
    picture->cells = NULL;
}

/* Copies what differs, and says whether anything did. */
static inline bool take(void *known, const void *fresh, size_t size)
{
    if (memcmp(known, fresh, size) == 0)
        return false;
    memcpy(known, fresh, size);
    return true;
}

static inline bool take_span(struct canvas *known, const struct canvas *canvas, int32_t column, int32_t row,
                             size_t count)
{
    const ptrdiff_t across = canvas_dots_across(canvas);
    const ptrdiff_t first = (2 * across * row + column) << canvas->split;
    bool differs =
        take(canvas_cell(known, column, row), canvas_cell(canvas, column, row), count * sizeof(struct cell));
    if (canvas->split == 0) {
        differs |= take(known->inks + first, canvas->inks + first, count);
        differs |= take(known->inks + first + across, canvas->inks + first + across, count);
        return differs;
    }
    for (ptrdiff_t at = first; at < first + 4 * across; at += across) {
        differs |= take(known->inks + at, canvas->inks + at, 2 * count);
        differs |= take(known->ranks + at, canvas->ranks + at, 2 * count);
    }
    return differs;
}

static bool same_cell(struct cell a, struct cell b)
{
    return a.glyph == b.glyph && a.mark == b.mark && a.ink == b.ink && a.paper == b.paper;
}

bool picture_update(struct picture *picture, const struct canvas *canvas, cell_watcher *watcher,
                    void *context)
{
    const int32_t columns = canvas->columns;
    const bool recast = picture->planes.split != canvas->split;
    picture->planes.split = canvas->split;
    struct cell *before = picture->cells + (ptrdiff_t)canvas->rows * columns;
    bool changed = false;
    for (int32_t row = 0; row < canvas->rows; row++) {
        struct cell *line = picture->cells + (ptrdiff_t)row * columns;
        int32_t first = -1, last = -1;
        for (int32_t left = 0; left < columns; left += SPAN) {
            const int32_t count = min_of(SPAN, columns - left);
            const bool differs = count == SPAN
                                     ? take_span(&picture->planes, canvas, left, row, SPAN)
                                     : take_span(&picture->planes, canvas, left, row, (size_t)count);
            for (int32_t column = left; (differs || recast) && column < left + count; column++) {
                const struct cell cell = canvas_resolve(canvas, column, row);
                if (same_cell(cell, line[column]))
                    continue;
                if (first < 0) {
                    memcpy(before, line, (size_t)columns * sizeof *line);
                    first = column;
                }
                last = column;
                line[column] = cell;
            }
        }
        changed |= first >= 0;
        for (int32_t column = max_of(0, first); watcher && column <= last; column++)
            if (!same_cell(line[column], before[column]))
                watcher(context, line, column, row, before[column]);
    }
    return changed;
}
