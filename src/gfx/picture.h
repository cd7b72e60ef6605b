/* The resolved cells of the last frame, kept to find those that change. */
#ifndef GFX_PICTURE_H
#define GFX_PICTURE_H

#include "gfx/resolve.h"

/* Is told of a cell that has changed: `line` is its row, all up to date, and `before` is what it was. */
typedef void cell_handler(void *context, const struct cell *line, int32_t column, int32_t row,
                          struct cell before);

/* Starts zeroed. */
struct picture {
    struct cell *cells;
    struct cell *line; /* the row that is being resolved */
};

/* Makes it all black. False when memory is short. */
bool picture_resize(struct picture *picture, int32_t columns, int32_t rows);
void picture_free(struct picture *picture);
/* Takes a canvas of its size. True if any cell has changed. The handler may be NULL. */
bool picture_update(struct picture *picture, const struct canvas *canvas, cell_handler *handler,
                    void *context);

#endif
