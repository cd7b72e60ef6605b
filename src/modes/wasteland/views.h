/* What reads wasteland's state without changing it. */
#ifndef MODES_WASTELAND_VIEWS_H
#define MODES_WASTELAND_VIEWS_H

#include "modes/wasteland/rules.h"

enum { MUZZLE_REACH = FIXED(96) };

extern const struct medal_list wasteland_medals;
extern const struct mode wasteland_mode;
extern const struct event_kind wasteland_event_kinds[EVENT_COUNT];

void wasteland_draw(const void *memory, struct scene *out);
void wasteland_draw_scenery(const struct wasteland *state, struct scene *out);
void wasteland_draw_soldiers(const struct wasteland *state, struct scene *out);
struct item *wasteland_draw_fighter(struct scene *out, enum sprite_id sprite, const struct actor *body,
                                    int32_t facing);
void wasteland_draw_fallen(struct scene *out, enum sprite_id sprite, const struct actor *body,
                           int32_t facing);
struct vec wasteland_muzzle_of(const struct wasteland *state, const struct actor *body, fixed reach);

void wasteland_status(const void *memory, struct status *out);
void wasteland_report(const void *memory, struct report *out);
struct command wasteland_autopilot(const void *memory, int32_t player);

#endif
