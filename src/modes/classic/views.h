/* What reads a game without changing it. sim/mode.h has the contracts. */
#ifndef CLASSIC_VIEWS_H
#define CLASSIC_VIEWS_H

#include "modes/classic/rules.h"
#include "sim/mode.h"

enum { BANNER_TICKS = 80 };

extern const struct mode classic_mode;
extern const struct medal_list classic_medals;
extern const struct event_kind classic_event_kinds[EVENT_COUNT];

void classic_draw(const void *memory, struct scene *out);
void classic_status(const void *memory, struct status *out);
void classic_report(const void *memory, struct report *out);
struct command classic_autopilot(const void *memory, int32_t player);

/* The banner leaves before the attack, so that it hides nothing that moves. */
bool classic_banner_is_up(const struct classic *state);

#endif
