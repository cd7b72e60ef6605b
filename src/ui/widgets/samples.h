/* One sprite in each kind of glyphs, so that a player can see which the terminal draws. */
#ifndef UI_WIDGETS_SAMPLES_H
#define UI_WIDGETS_SAMPLES_H

#include "gfx/canvas.h"

/* Beside the menu, or where there is no room, over the half of it that does not hold `selected_row`. */
void samples_draw(struct canvas *canvas, enum sprite_id sprite, struct rect menu, int32_t selected_row);

#endif
