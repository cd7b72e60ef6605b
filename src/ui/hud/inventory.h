/* What the players have gathered, listed while the game is paused. */
#ifndef UI_HUD_INVENTORY_H
#define UI_HUD_INVENTORY_H

#include "gfx/canvas.h"
#include "sim/run.h"

/* Beside the pause menu, in cells; where there is no room beside it, in the rows above and below. */
void inventory_draw(struct canvas *canvas, const struct run *run, struct rect menu);

#endif
