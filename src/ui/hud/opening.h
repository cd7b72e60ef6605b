/* What a newcomer is told as a game begins: a card over its still first frame, then hints beside the field.
 */
#ifndef UI_HUD_OPENING_H
#define UI_HUD_OPENING_H

#include "ui/state.h"

/* Over a field that has been drawn. It goes where it covers the fewest actors. */
void opening_draw(const struct ui *ui, struct canvas *canvas, const struct layout *layout);
/* In the cells that the HUD has left free: for a while, or for good where there is plenty of room. */
void opening_draw_hints(const struct ui *ui, struct canvas *canvas, const struct layout *layout,
                        struct rect free);
/* "YOU", by this player's ship in a shared game. */
void opening_mark_own_ship(const struct ui *ui, struct canvas *canvas, const struct layout *layout);

#endif
