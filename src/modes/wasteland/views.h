/* What reads wasteland's state without changing it. */
#ifndef MODES_WASTELAND_VIEWS_H
#define MODES_WASTELAND_VIEWS_H

#include "modes/wasteland/rules.h"

extern const struct mode wasteland_mode;
extern const struct event_kind wasteland_event_kinds[EVENT_COUNT];

void wasteland_draw(const void *memory, struct scene *out);
void wasteland_draw_scenery(const struct wasteland *state, struct scene *out);
void wasteland_status(const void *memory, struct status *out);
void wasteland_report(const void *memory, struct report *out);
struct command wasteland_autopilot(const void *memory, int32_t player);

#endif
