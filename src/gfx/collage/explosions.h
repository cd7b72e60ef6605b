/* Computed explosions. Each frame of one is a single image, however many flames and particles it shows. */
#ifndef GFX_COLLAGE_EXPLOSIONS_H
#define GFX_COLLAGE_EXPLOSIONS_H

#include "gfx/sprite.h"
#include "gfx/viewport.h"
#include "sim/event.h"

/* In place of a sprite that is marked `fireball`, and centred on (x, y). */
void collage_fireball(const struct canvas *canvas, const struct stamp *stamp, int32_t x, int32_t y);
/* Lets a renderer send all its frames before the first is needed. */
void collage_prepare_fireball(const struct canvas *canvas, const struct stamp *stamp);
/* The particles of a burst at (x, y), `age` ticks later. The viewport is in real pixels. */
void collage_shower(const struct canvas *canvas, const struct viewport *viewport, const struct burst *burst,
                    int32_t age, int32_t x, int32_t y);

#endif
