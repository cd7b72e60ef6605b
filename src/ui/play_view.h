#ifndef UI_PLAY_VIEW_H
#define UI_PLAY_VIEW_H

#include "ui/arcade.h"

/* The session's field and HUD, as they stand. Returns where the field is. */
struct layout play_view_draw(struct arcade *arcade, struct canvas *canvas);

#endif
