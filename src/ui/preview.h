/* The autopilot's game on the title screen: silent, and never scored. */
#ifndef UI_PREVIEW_H
#define UI_PREVIEW_H

#include "ui/arcade.h"

void preview_start(struct preview *preview, const struct mode *mode, struct random *random);
/* Starts again when the game is over. */
void preview_tick(struct preview *preview, struct random *random);
/* The whole field if the window is large enough for its sprites; otherwise the part where most happens. */
void preview_draw(struct preview *preview, struct canvas *canvas, struct rect window);

#endif
