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

/*
 * Back to front. A renderer sends again only what has changed, and planes keep what moves apart from what
 * does not. Those from the backdrop to the words are the field's.
 */
enum plane {
    PLANE_GROUND,
    PLANE_BACKDROP,
    PLANE_TERRAIN,
    PLANE_SHOTS,
    PLANE_BENEATH,
    PLANE_ACTORS,
    PLANE_EFFECTS,
    PLANE_LABELS,
    PLANE_DANGER,
    PLANE_WORDS,
    PLANE_PAGE
};

/* Where pieces of one crowd overlap, either may be on top. Each ink is a crowd too, for shapes. */
enum { NO_CROWD = INK_NONE, CROWD_OF_SPECKS = INK_COUNT };

/* When there is too much to send, the last of these gives way first: see term/pixels/thrift.h. */
enum need {
    NEED_ALWAYS,
    NEED_DECORATION, /* backdrops and fireballs */
    NEED_ORNAMENT    /* trails, streaks and particles */
};

/* What the pieces that are added next have in common. */
struct collage_role {
    enum plane plane;
    int32_t crowd;
    enum need need;
};

struct collage_piece {
    struct recipe recipe;
    struct rect source; /* the part of the image that shows */
    struct rect place;  /* of the same size, or else on whole cells. Empty: the image will be needed soon */
    enum rank rank;
    struct collage_role role;
};

/* Starts zeroed. */
struct collage {
    struct extent cell;           /* in real pixels; the owner's to set */
    struct collage_piece *pieces; /* back to front. When the list is full, further ones are dropped */
    size_t count;
    struct collage_role role;
    size_t first_actor; /* where a piece that goes beneath is inserted */
    int32_t columns, rows;
    uint8_t *flat_inks; /* for each cell: the one ink that it is known to show, or INK_NONE */
};

/* False when memory is short. */
bool collage_resize(struct collage *collage, int32_t columns, int32_t rows);
void collage_free(struct collage *collage);
/* canvas_clear calls this. */
void collage_clear(const struct canvas *canvas);
/* A piece that goes beneath is put before the last PLANE_ACTORS that was begun. */
void collage_begin_plane(struct collage *collage, enum plane plane);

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
