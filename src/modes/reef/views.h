/* What reads Reef's state without changing it. */
#ifndef MODES_REEF_VIEWS_H
#define MODES_REEF_VIEWS_H

#include "modes/reef/rules.h"
#include "sim/mode.h"

extern const struct mode reef_mode;

void reef_draw(const void *state, struct scene *out);
/*
 * Draws an actor moving only once in `step` ticks. Every move of a many-coloured sprite
 * sends all its cells again, so 20 or 30 moves a second cost far less than 60 and look much the same.
 */
void reef_draw_stepped(struct scene *out, enum layer layer, enum sprite_id sprite, const struct actor *actor,
                       int32_t step);
void reef_draw_backdrop(const struct reef *reef, struct scene *out);
void reef_draw_skills(const struct reef *reef, struct scene *out);
void reef_draw_kraken(const struct reef *reef, struct scene *out);

void reef_status(const void *state, struct status *out);
void reef_report(const void *state, struct report *out);
struct command reef_autopilot(const void *state, int32_t player);

#endif
