/* Ways of moving and aiming that more than one game uses. */
#ifndef SIM_MOTION_H
#define SIM_MOTION_H

#include "sim/actor.h"
#include "sim/command.h"

/*
 * Moves a player's actor for one tick, by keys or towards the pointer, and keeps it inside `bounds`.
 * `speed` is the top speed along each axis; 0 locks one. Leaves the step taken in its velocity.
 */
void motion_steer(struct actor *actor, const struct command *command, struct vec speed, struct box bounds);

/* The velocity of a shot from `from` straight at `target`. */
struct vec motion_aim(struct vec from, struct vec target, fixed speed);
/* The same, at where a target that keeps its velocity will be. */
struct vec motion_lead(struct vec from, const struct actor *target, fixed speed);

/* Bends the velocity towards `target` by at most `agility` a tick, up to `speed`. */
void motion_chase(struct actor *actor, struct vec target, fixed speed, fixed agility);
/* Turns an actor that is leaving `bounds` back in. True if it bounced. */
bool motion_bounce(struct actor *actor, struct box bounds);

#endif
