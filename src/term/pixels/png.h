/*
 * A raster as a PNG file with a palette. An enlarged drawing then takes a quarter of the time to compress
 * that it would as RGBA, and far fewer bytes.
 */
#ifndef TERM_PIXELS_PNG_H
#define TERM_PIXELS_PNG_H

#include "gfx/collage/raster.h"
#include "term/buffer.h"

/* Enlarges the raster to `size`, and adds a transparent margin. When memory is short, `out` fails. */
void png_write(const struct raster *raster, struct extent size, struct extent margin, struct buffer *out);

#endif
