#ifndef UI_PAGES_PLAY_VIEW_H
#define UI_PAGES_PLAY_VIEW_H

#include "ui/state.h"

/* The session's field and HUD, as they stand. Returns where the field is. */
struct layout play_view_draw(struct ui *ui, struct canvas *canvas, bool with_banner);

#endif
