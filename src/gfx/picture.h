/* Resolved cells, kept from frame to frame. */
#ifndef GFX_PICTURE_H
#define GFX_PICTURE_H

#include "gfx/resolve.h"

/* Told of a cell that has changed: `line` is its row, all up to date, and `before` what it was. */
typedef void cell_watcher(void *context, const struct cell *line, int32_t column, int32_t row,
                          struct cell before);

/* It remembers the planes, so that only what changes is resolved again. Starts zeroed. */
struct picture {
    struct canvas planes;
    struct cell *cells;
    struct change {
        int32_t column;
        struct cell before;
    } * changes; /* of the row being updated, and room for one more */
};

/* All black. False when memory is short. */
bool picture_resize(struct picture *picture, int32_t columns, int32_t rows);
void picture_free(struct picture *picture);
/* Takes a canvas of its size. True if any cell has changed. The watcher may be NULL. */
bool picture_update(struct picture *picture, const struct canvas *canvas, cell_watcher *watcher,
                    void *context);

#endif
