/* What the title screen says of an arcade: its admin's message, how many are on, and who waits for a partner.
 */
#ifndef UI_ARCADE_H
#define UI_ARCADE_H

#include "ui/state.h"

/* Empty if there is none. */
const char *arcade_message(const struct ui *ui);

/* On each tick of the title screen. Without an arcade or --via it does nothing. */
void arcade_look_for_partners(struct session *session);
/* The game whose seat has been open longest, or NULL. */
const struct listing *arcade_waiting_game(const struct session *session);

/* At the right of a menu's line. */
void arcade_draw_crowd(const struct ui *ui, struct canvas *canvas, struct rect line);
/* As the footer. False, with nothing drawn, if nobody waits. */
bool arcade_draw_waiting(const struct session *session, struct canvas *canvas);

#endif
