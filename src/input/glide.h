/* Movement along one axis in a terminal that never says when a key is let go. */
#ifndef INPUT_GLIDE_H
#define INPUT_GLIDE_H

#include "input/event.h"

/* All zero is at rest. */
struct glide {
    int32_t direction; /* -1, 0 or 1 */
    int64_t until;
    int64_t slow_from; /* from then on it moves one tick in three */
    int32_t slow_ticks;
    bool unseen; /* no tick has shown it yet */
};

/* Moves for at least one tick, even if `until` has passed by then. Either time may be NEVER. */
void glide_start(struct glide *glide, int32_t direction, int64_t until, int64_t slow_from);
void glide_stop(struct glide *glide);
/* If it is moving, it goes on at full speed until it is stopped or started anew. */
void glide_latch(struct glide *glide, int64_t now);
/* Where it is heading: -1, 0 or 1. */
int32_t glide_heading(const struct glide *glide, int64_t now);
/* Where it moves in this tick. */
int32_t glide_tick(struct glide *glide, int64_t now);

#endif
