#include "gfx/picture.h"

#include <stdlib.h>
#include <string.h>

_Static_assert(sizeof(struct cell) == sizeof(uint64_t), "a cell has no padding, so memcmp can compare two");

bool picture_resize(struct picture *picture, int32_t columns, int32_t rows)
{
    const size_t count = (size_t)columns * (size_t)rows;
    picture_free(picture);
    picture->cells = malloc(count * sizeof *picture->cells);
    picture->line = malloc((size_t)columns * sizeof *picture->line);
    for (size_t i = 0; picture->cells && i < count; i++)
        picture->cells[i] = (struct cell){.ink = INK_BLACK, .paper = INK_BLACK};
    return picture->cells && picture->line;
}

void picture_free(struct picture *picture)
{
    free(picture->cells);
    free(picture->line);
    *picture = (struct picture){.cells = NULL};
}

bool picture_update(struct picture *picture, const struct canvas *canvas, cell_handler *handler,
                    void *context)
{
    bool changed = false;
    for (int32_t row = 0; row < canvas->rows; row++) {
        struct cell *kept = picture->cells + (ptrdiff_t)row * canvas->columns;
        canvas_resolve_row(canvas, row, picture->line);
        for (int32_t column = 0; column < canvas->columns; column++) {
            if (memcmp(&kept[column], &picture->line[column], sizeof *kept) == 0)
                continue;
            if (handler)
                handler(context, picture->line, column, row, kept[column]);
            kept[column] = picture->line[column];
            changed = true;
        }
    }
    return changed;
}
