/* What reads a game without changing it. sim/mode.h has the contracts. */
#ifndef INVADERS_VIEWS_H
#define INVADERS_VIEWS_H

#include "modes/invaders/rules.h"
#include "sim/mode.h"

extern const struct mode invaders_mode;
extern const struct medal_list invaders_medals;
extern const struct event_kind invaders_event_kinds[EVENT_COUNT];

void invaders_draw(const void *memory, struct scene *out);
void invaders_draw_landscape(const struct invaders *state, struct scene *out);
void invaders_status(const void *memory, struct status *out);
void invaders_report(const void *memory, struct report *out);
struct command invaders_autopilot(const void *memory, int32_t player);

#endif
