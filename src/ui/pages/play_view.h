#ifndef UI_PAGES_PLAY_VIEW_H
#define UI_PAGES_PLAY_VIEW_H

#include "ui/state.h"

/* The session's field and HUD, as they stand, for a page to draw a menu over. */
struct hud_outcome play_view_draw(struct ui *ui, struct canvas *canvas);

#endif
