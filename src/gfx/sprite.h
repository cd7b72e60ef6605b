/*
 * Sprites on a canvas: the drawing for a size, in pixels or in ASCII. With octants, a drawing about twice
 * that size takes its place, in dots, if the sprite has one.
 */
#ifndef GFX_SPRITE_H
#define GFX_SPRITE_H

#include "gfx/canvas.h"
#include "gfx/drawing.h"

struct zoom {
    enum tier tier;
    int32_t times;
};

struct stamp {
    enum sprite_id sprite;
    struct zoom zoom;
    int32_t age;
    enum ink ink; /* if set, the whole silhouette */
    bool flip_x, flip_y;
    bool as_ascii;   /* even on a canvas of pixels */
    bool coarse;     /* in pixels, even where octants have a finer drawing */
    int32_t stretch; /* percent added to its size */
};

/* Width and height in pixels; 0 where the sprite has no drawing in this look. */
struct rect stamp_size(const struct canvas *canvas, const struct stamp *stamp);
/* With its top left corner at a pixel. */
void stamp_draw(struct canvas *canvas, const struct stamp *stamp, int32_t x, int32_t y);
void stamp_centre(struct canvas *canvas, const struct stamp *stamp, int32_t x, int32_t y);
/* Repeated over `area`, with a copy's corner at (x, y). It adds nothing to a collage. */
void stamp_tile(struct canvas *canvas, const struct stamp *stamp, struct rect area, int32_t x, int32_t y);
/* Lowers the zoom until the stamp fits, as far as its drawings allow. A finer drawing may be a little larger,
 * so where only that stands in the way, the stamp becomes coarse. */
void stamp_shrink_to(const struct canvas *canvas, struct stamp *stamp, int32_t width, int32_t height);

/* Which frame of one of its drawings shows at that age. */
int32_t sprite_frame(enum sprite_id sprite, const struct drawing *drawing, int32_t age);
/* Ticks for one pass through its frames. */
int32_t sprite_duration(enum sprite_id sprite);

#endif
