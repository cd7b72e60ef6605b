#include "gfx/picture.h"

#include <stdlib.h>
#include <string.h>

bool picture_resize(struct picture *picture, int32_t columns, int32_t rows)
{
    if (!canvas_resize(&picture->planes, columns, rows))
        return false;
    const size_t count = (size_t)picture->planes.columns * (size_t)picture->planes.rows;
    free(picture->cells);
    free(picture->changes);
    picture->cells = malloc(count * sizeof *picture->cells);
    picture->changes = calloc((size_t)picture->planes.columns, sizeof *picture->changes);
    for (size_t i = 0; picture->cells && i < count; i++)
        picture->cells[i] = (struct cell){.ink = INK_BLACK, .paper = INK_BLACK};
    return picture->cells && picture->changes;
}

void picture_free(struct picture *picture)
{
    canvas_free(&picture->planes);
    free(picture->cells);
    free(picture->changes);
    *picture = (struct picture){.cells = NULL};
}

/* The columns that hold a row's suspects. */
struct span {
    int32_t first, end;
};

/* Takes a line of a plane, in which a cell has 1 << `shift` bytes, and suspects the cells that differ. */
static void take_line(struct picture *picture, struct span *span, uint8_t *known, const uint8_t *fresh,
                      int32_t shift)
{
    const int32_t size = picture->planes.columns << shift, word = sizeof(uint64_t);
    if (memcmp(known, fresh, (size_t)size) == 0)
        return;
    for (int32_t start = 0; start < size; start += word) {
        if (start + word <= size && memcmp(known + start, fresh + start, sizeof(uint64_t)) == 0)
            continue;
        const int32_t end = min_of(size, start + word);
        for (int32_t at = start; at < end; at++) {
            picture->changes[at >> shift].suspected |= known[at] != fresh[at];
            known[at] = fresh[at];
        }
        *span =
            (struct span){min_of(span->first, start >> shift), max_of(span->end, ((end - 1) >> shift) + 1)};
    }
}

static struct span take_row(struct picture *picture, const struct canvas *canvas, int32_t row)
{
    enum { TEXT_SHIFT = 3 };
    _Static_assert(sizeof(struct cell) == 1 << TEXT_SHIFT, "a cell has no padding");
    const struct canvas *known = &picture->planes;
    struct span span = {canvas->columns, 0};
    take_line(picture, &span, (uint8_t *)canvas_cell(known, 0, row),
              (const uint8_t *)canvas_cell(canvas, 0, row), TEXT_SHIFT);
    const int32_t lines = 2 << canvas->split;
    for (int32_t y = row * lines; y < (row + 1) * lines; y++) {
        const ptrdiff_t at = y * canvas_dots_across(canvas);
        take_line(picture, &span, known->inks + at, canvas->inks + at, canvas->split);
        if (canvas->split > 0)
            take_line(picture, &span, known->ranks + at, canvas->ranks + at, canvas->split);
    }
    return span;
}

static bool same_cell(struct cell a, struct cell b)
{
    return a.glyph == b.glyph && a.mark == b.mark && a.ink == b.ink && a.paper == b.paper;
}

bool picture_update(struct picture *picture, const struct canvas *canvas, cell_watcher *watcher,
                    void *context)
{
    const bool recast = picture->planes.split != canvas->split;
    picture->planes.split = canvas->split;
    bool changed = false;
    for (int32_t row = 0; row < canvas->rows; row++) {
        struct cell *line = picture->cells + (ptrdiff_t)row * canvas->columns;
        struct span span = take_row(picture, canvas, row);
        if (recast)
            span = (struct span){0, canvas->columns};
        for (int32_t column = span.first; column < span.end; column++) {
            if (!picture->changes[column].suspected && !recast)
                continue;
            const struct cell cell = canvas_resolve(canvas, column, row);
            picture->changes[column] = (struct change){!same_cell(cell, line[column]), line[column]};
            line[column] = cell;
        }
        for (int32_t column = span.first; column < span.end; column++) {
            if (!picture->changes[column].suspected)
                continue;
            picture->changes[column].suspected = false;
            changed = true;
            if (watcher)
                watcher(context, line, column, row, picture->changes[column].before);
        }
    }
    return changed;
}
