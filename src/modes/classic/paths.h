/*
 * Where each alien of a wave is at a moment of its attack. In the ship's lane a path goes mostly
 * downward, and it jumps only out of sight. The tuning names each wave's path, so a later version of
 * the rules changes one by naming another.
 */
#ifndef CLASSIC_PATHS_H
#define CLASSIC_PATHS_H

#include "modes/classic/state.h"

struct path_point {
    int32_t place; /* which alien */
    int32_t clock; /* as in struct swarm */
    bool twisted;  /* as from the second cycle */
};

/* Only the starting places: what bees do next depends on which are left. */
struct vec path_bee(struct path_point point);
struct vec path_saucer(struct path_point point);
struct vec path_crab(struct path_point point);
struct vec path_jelly(struct path_point point);
struct vec path_stomper(struct path_point point);
struct vec path_watcher(struct path_point point);
struct vec path_bat(struct path_point point);
struct vec path_cinder(struct path_point point);

/* `value` on a ring that starts at `first` and is `length` round, both in whole units. */
static inline fixed on_ring(fixed value, int32_t first, int32_t length)
{
    return FIXED(first) + wrap(value - FIXED(first), FIXED(length));
}

#endif
