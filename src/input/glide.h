/* Movement along one axis in a terminal that never says when a key is let go. */
#ifndef INPUT_GLIDE_H
#define INPUT_GLIDE_H

#include "input/event.h"

/* All zero is at rest. Any of the times may be NEVER. */
struct glide {
    int32_t direction; /* -1, 0 or 1 */
    int64_t until;
    int64_t slow_from;    /* from then on it only creeps */
    int64_t held_until;   /* its key may be down until then, for all we know */
    int32_t taps;         /* in quick succession, with this one; counted only as far as matters */
    bool repeating;       /* its key is known to be down */
    int32_t creep_period; /* a creep moves in one tick of this many */
    int32_t slow_ticks;
    bool seen; /* until a tick has shown it, it moves whatever the time */
};

void glide_stop(struct glide *glide);
/*
 * Another key has ended its repeats for good. Only a key known to be down carries on, and only once; a creep,
 * which was waiting for repeats, ends.
 */
void glide_interrupt(struct glide *glide, int64_t now);
/* Where it is heading: -1, 0 or 1. */
int32_t glide_heading(const struct glide *glide, int64_t now);
/* Where its key may still be pointing, even if the movement has run out. */
int32_t glide_intent(const struct glide *glide, int64_t now);
/* Where it moves in this tick. */
int32_t glide_tick(struct glide *glide, int64_t now);

#endif
