/* Sprites in real pixels: their own drawings, enlarged by whole numbers, with a halo round what glows. */
#ifndef GFX_COLLAGE_SPRITES_H
#define GFX_COLLAGE_SPRITES_H

#include "gfx/sprite.h"

/* In all but the last, the stamp's zoom gives the drawing and its grain. (x, y) is a copy's top left corner.
 */
void collage_sprite(const struct canvas *canvas, const struct stamp *stamp, int32_t x, int32_t y);
void collage_pattern(const struct canvas *canvas, const struct stamp *stamp, struct rect area, int32_t x,
                     int32_t y, bool is_backdrop);
void collage_backdrop_sprite(const struct canvas *canvas, const struct stamp *stamp, int32_t x, int32_t y);
/* The sprite's silhouette, grown by so many of its own pixels. */
void collage_outline(const struct canvas *canvas, const struct stamp *stamp, int32_t x, int32_t y,
                     int32_t thickness);
/* For pages: the finest drawing that about fills `room`, in its middle. */
void collage_sprite_in(const struct canvas *canvas, const struct stamp *stamp, struct rect room);

#endif
