/* Ellipses and lines, in pixels. */
#ifndef GFX_SHAPES_H
#define GFX_SHAPES_H

#include "gfx/canvas.h"

void shape_disc(struct canvas *canvas, struct rect box, enum ink ink);
void shape_ring(struct canvas *canvas, struct rect box, int32_t thickness, enum ink ink);
void shape_line(struct canvas *canvas, int32_t x, int32_t y, int32_t to_x, int32_t to_y, enum ink ink);

#endif
