/* The functions of classic's mode table. sim/mode.h has their contracts. */
#ifndef CLASSIC_CLASSIC_H
#define CLASSIC_CLASSIC_H

#include "modes/classic/state.h"
#include "sim/mode.h"

extern const struct mode classic_mode;

void classic_start(void *state);
void classic_tick(void *state, const struct command commands[MAX_PLAYERS], struct events *out);
void classic_draw(const void *state, struct scene *out);
void classic_status(const void *state, struct status *out);
void classic_report(const void *state, struct report *out);
struct command classic_autopilot(const void *state, int32_t player);

#endif
