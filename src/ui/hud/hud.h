/* Score, lives and gauges: in the margins beside the field, or in one row above it when they are too narrow.
 */
#ifndef UI_HUD_HUD_H
#define UI_HUD_HUD_H

#include "gfx/viewport.h"
#include "sim/run.h"

struct layout {
    struct viewport viewport;
    bool in_margins;
};

struct hud {
    const struct run *run;
    const struct keymap *keymap;
    int32_t best;
    const char *lead; /* over the rival, as a name and a figure: "LEAD +100"; or NULL */
    enum ink lead_ink;
    bool bannerless;     /* something else is over the field, or has told of the level */
    const char *aside;   /* shown there while there is no notice */
    const char *notice;  /* shown in place of the mode's own, if set */
    enum ink notice_ink; /* if not the usual */
};

struct layout hud_layout(const struct mode *mode, int32_t columns, int32_t rows);
void hud_draw(struct canvas *canvas, const struct layout *layout, const struct hud *hud);

#endif
