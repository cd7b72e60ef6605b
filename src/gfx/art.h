/* The palette and the sprites, as the build compiles them from art/. */
#ifndef GFX_ART_H
#define GFX_ART_H

#include "gen/art_ids.h"
#include "gfx/drawing.h"

extern const struct ink_colours art_palette[INK_COUNT];
extern const struct sprite art_sprites[SPRITE_COUNT];

#endif
