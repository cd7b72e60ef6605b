/* All that reads a game without changing it. These are the functions of struct mode. */
#ifndef INVADERS_VIEWS_H
#define INVADERS_VIEWS_H

#include "modes/invaders/rules.h"

void invaders_draw(const void *opaque, struct scene *out);
void invaders_draw_landscape(const struct invaders *state, struct scene *out);
void invaders_status(const void *opaque, struct status *out);
void invaders_report(const void *opaque, struct report *out);
struct command invaders_autopilot(const void *opaque, int32_t player);

#endif
