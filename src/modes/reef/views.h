/* What reads Reef's state without changing it. */
#ifndef MODES_REEF_VIEWS_H
#define MODES_REEF_VIEWS_H

#include "modes/reef/rules.h"
#include "sim/mode.h"

extern const struct mode reef_mode;

void reef_draw(const void *state, struct scene *out);
void reef_draw_backdrop(const struct reef *reef, struct scene *out);
void reef_draw_skills(const struct reef *reef, struct scene *out);
void reef_draw_kraken(const struct reef *reef, struct scene *out);

void reef_status(const void *state, struct status *out);
void reef_report(const void *state, struct report *out);
struct command reef_autopilot(const void *state, int32_t player);

#endif
