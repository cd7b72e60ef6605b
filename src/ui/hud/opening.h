/* What a newcomer is told as a game begins: a card over its still first frame, then hints beside the field.
 */
#ifndef UI_HUD_OPENING_H
#define UI_HUD_OPENING_H

#include "play/rival.h"
#include "ui/hud/hints.h"
#include "ui/hud/hud.h"

struct opening {
    const struct run *run;
    const struct hint_source *keys;
    const struct rival *rival; /* or NULL */
    const char *no_sound;      /* why there is none; or NULL */
    int32_t speed;             /* in percent */
    int32_t ticks_left;
    bool is_shared; /* so no key cuts it short */
};

/* Over a field that has been drawn. It goes where it covers the fewest actors. */
void opening_draw(const struct opening *opening, struct canvas *canvas, const struct layout *layout);
/* In the cells that the HUD has left free: while the run `is_new`, or for good where there is plenty of room.
 */
void opening_draw_hints(const struct hint_source *keys, bool is_new, struct canvas *canvas,
                        const struct layout *layout, struct rect free);
/* "YOU", by the ship of that seat. */
void opening_mark_own_ship(const struct run *run, int32_t seat, struct canvas *canvas,
                           const struct layout *layout);

#endif
