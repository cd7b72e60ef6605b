/* What reads a game without changing it: the picture, the HUD, the headless report and the autopilot. */
#ifndef MOTHERSHIP_VIEWS_H
#define MOTHERSHIP_VIEWS_H

#include "modes/mothership/rules.h"
#include "sim/mode.h"

enum { LOW_HP = 30 }; /* from which the ship burns and its gauge is red */

extern const struct mode mothership_mode;
extern const struct medal_list mothership_medals;
extern const struct event_kind mothership_event_kinds[EVENT_COUNT];

void mothership_draw(const void *memory, struct scene *out);
void mothership_draw_boss(const struct mothership *state, struct scene *out);
void mothership_status(const void *memory, struct status *out);
struct stages mothership_stages(const void *memory);
void mothership_report(const void *memory, struct report *out);
struct command mothership_autopilot(const void *memory, int32_t player);

#endif
