/* What reads Reef's state without changing it. */
#ifndef MODES_REEF_VIEWS_H
#define MODES_REEF_VIEWS_H

#include "modes/reef/rules.h"
#include "sim/mode.h"

enum { REEF_BANNER_TICKS = 130 };

extern const struct medal_list reef_medals;
extern const struct mode reef_mode;
extern const struct event_kind reef_event_kinds[EVENT_COUNT];

void reef_draw(const void *memory, struct scene *out);
void reef_draw_backdrop(const struct reef *state, struct scene *out);
void reef_draw_skills(const struct reef *state, struct scene *out);
void reef_draw_kraken(const struct reef *state, struct scene *out);

void reef_status(const void *memory, struct status *out);
void reef_report(const void *memory, struct report *out);
struct command reef_autopilot(const void *memory, int32_t player);

#endif
