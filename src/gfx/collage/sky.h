/* Outer space in real pixels, for a scene that has stars. The viewport is in real pixels. */
#ifndef GFX_COLLAGE_SKY_H
#define GFX_COLLAGE_SKY_H

#include "gfx/starfield.h"

/* Faint clouds, in hues that go with a sprite of the backdrop. That may be SPRITE_NONE. */
void collage_nebula(const struct canvas *canvas, const struct viewport *viewport, enum sprite_id companion);
void collage_stars(const struct canvas *canvas, const struct viewport *viewport,
                   const struct starfield *starfield);

#endif
