/* The aliens of a wave: how they line up, move and bomb. */
#ifndef CLASSIC_SWARM_H
#define CLASSIC_SWARM_H

#include "modes/classic/state.h"

/* Brings on all the aliens of the game's wave. */
void swarm_muster(struct classic *classic);
/* Sends those that are left back to their places. */
void swarm_regroup(struct classic *classic);
/* Where a player who knows the pattern would expect an alien to be. */
struct vec swarm_foresee(const struct classic *classic, const struct actor *alien, int32_t ticks);
/* One tick of the attack. */
void swarm_attack(struct classic *classic, struct events *out);

#endif
