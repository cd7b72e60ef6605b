/* Rectangles, ellipses and lines in real pixels. */
#ifndef GFX_COLLAGE_SHAPES_H
#define GFX_COLLAGE_SHAPES_H

#include "gfx/canvas.h"

/* An ink that glows makes it a beam. */
void collage_rect(const struct canvas *canvas, struct rect place, int32_t grain, enum ink ink);
void collage_ring(const struct canvas *canvas, struct rect place, int32_t grain, enum ink ink);
void collage_disc(const struct canvas *canvas, struct rect place, int32_t grain, enum ink ink);
/* From the corner (x, y) of `span`, whose width and height may be negative. */
void collage_line(const struct canvas *canvas, struct rect span, int32_t grain, enum ink ink);
/* Light that falls inward from the edges of a place. */
void collage_vignette(const struct canvas *canvas, struct rect place, enum ink ink);

#endif
