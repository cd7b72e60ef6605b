/*
 * The picture in real pixels: a list of images, each with its place. While a canvas has the look `pixels`,
 * all that is drawn on it is also added to its collage, and the terminal shows the collage with the canvas's
 * text on top. The canvas's dots then only record where the actors are.
 *
 * In this folder, places are in real pixels from the canvas's corner. A `grain` is the size of one pixel of a
 * sprite's drawing. The functions that add a piece obey the canvas's clip, rank and `beneath`.
 */
#ifndef GFX_COLLAGE_COLLAGE_H
#define GFX_COLLAGE_COLLAGE_H

#include "gfx/collage/recipe.h"

enum { MAX_PIECES_IN_COLLAGE = 1024 };

struct collage_piece {
    struct recipe recipe;
    struct rect source; /* the part of the image that shows */
    struct rect place;  /* of the same size, or else on whole cells. Empty: the image will be needed soon */
    enum rank rank;
};

/* Starts zeroed. */
struct collage {
    struct extent cell;           /* in real pixels; the owner's to set */
    struct collage_piece *pieces; /* back to front. When the list is full, further ones are dropped */
    size_t count;
    size_t first_actor; /* where a piece that goes beneath is inserted */
    int32_t columns, rows;
    uint8_t *flat_inks; /* for each cell: the one ink that it is known to show, or INK_NONE */
};

/* False when memory is short. */
bool collage_resize(struct collage *collage, int32_t columns, int32_t rows);
void collage_free(struct collage *collage);
/* canvas_clear calls this. */
void collage_clear(const struct canvas *canvas);
/* What is added from now on covers whatever is later added beneath. */
void collage_begin_actors(struct collage *collage);

/* A rectangle of the canvas's pixels, or of its cells, in real pixels. */
struct rect collage_of_pixels(const struct collage *collage, struct rect pixels);
struct rect collage_of_cells(const struct collage *collage, struct rect cells);
/* The whole cells that a place touches. */
struct rect collage_cells_under(const struct collage *collage, struct rect place);

/*
 * Shows the image at `place`, as far as it lies within `visible`. If the recipe's size is not that of the
 * place, the terminal stretches the image. That saves its memory, but is softer and less exact.
 */
void collage_add_part(const struct canvas *canvas, struct recipe recipe, struct rect place,
                      struct rect visible);
void collage_add(const struct canvas *canvas, struct recipe recipe, struct rect place);
/* Shows nothing, but lets a renderer send the image before it is needed at a place of this size. */
void collage_prepare(const struct canvas *canvas, struct recipe recipe, struct rect place);
/* The size of the place, divided by the least whole number that brings it down to so many pixels. */
struct extent collage_reduced(struct rect place, int32_t most_pixels);

/* A length rounded up to a power of two. Images that are cropped have such lengths, so that few are needed.
 */
int32_t collage_length_class(int32_t length);

/* One flat ink over whole cells, as the paper of text. */
void collage_paper(const struct canvas *canvas, struct rect cells, enum ink ink);
/* One flat ink over any place. */
void collage_fill(const struct canvas *canvas, struct rect place, enum ink ink);

#endif
