/* The autopilot's game on the title screen: silent, and never scored. */
#ifndef UI_WIDGETS_PREVIEW_H
#define UI_WIDGETS_PREVIEW_H

#include "gfx/scene_view.h"
#include "play/play.h"

/* Starts zeroed. */
struct preview {
    struct play play;
    struct scene_view scene_view;
    int32_t left, top;  /* of the part on view, in cells */
    uint32_t framed_at; /* the tick at which that was chosen, for this window; or 0 */
    struct rect window;
};

void preview_start(struct preview *preview, const struct mode *mode, struct random *random);
/* Starts again when the game is over. */
void preview_tick(struct preview *preview, struct random *random);
/* The whole field if the window is large enough for its sprites; otherwise the part where most happens. */
void preview_draw(struct preview *preview, struct canvas *canvas, struct rect window);

#endif
