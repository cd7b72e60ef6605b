/* An image at its coarsest: a grid of texels, in at most 256 colours. A renderer enlarges it as it sends it.
 */
#ifndef GFX_COLLAGE_RASTER_H
#define GFX_COLLAGE_RASTER_H

#include "gfx/canvas.h"
#include "gfx/drawing.h"

enum { RASTER_COLOURS = 256, OPAQUE = 255 };

struct rgba {
    struct rgb rgb;
    uint8_t alpha;
};

struct raster {
    struct extent size;
    uint8_t *texels; /* row after row, as places in the palette. Place 0 is transparent */
    struct rgba palette[RASTER_COLOURS];
    int32_t colour_count, last_used;
};

/* Makes it all transparent. False when memory is short. */
bool raster_create(struct raster *raster, struct extent size);
void raster_free(struct raster *raster);
/* A texel outside the raster is ignored. Once the palette is full, a new colour becomes the last one used. */
void raster_set(struct raster *raster, int32_t x, int32_t y, struct rgba colour);

/* In these, opacity and shares run from 0 to 1. Opacity has few steps, which keeps an image small. */
struct rgba rgba_of(struct rgb rgb, float opacity);
struct rgba rgba_of_ink(enum ink ink, float opacity);
struct rgb rgb_mix(struct rgb from, struct rgb to, float share);

#endif
