/* Playing a mode's rules in a test. */
#ifndef SUPPORT_GAMES_H
#define SUPPORT_GAMES_H

#include "sim/run.h"

#define IDLE ((struct command){.aiming = false})
#define HOLD(action) ((struct command){.held[action] = true})
#define HOLD_BOTH(first, second) ((struct command){.held = {[first] = true, [second] = true}})

/* Holds player 1's command for some ticks. */
struct tally game_hold(struct run *run, struct command command, int32_t ticks);
struct tally game_hold_both(struct run *run, struct command first, struct command second, int32_t ticks);
/* Lets the autopilot play until the game is over, `level` has been passed, or the ticks have run out. */
struct tally game_autopilot(struct run *run, int32_t level, int32_t ticks);

/* By all that --headless would tell, and the generators: the bytes of two states differ in their padding. */
void assert_same_game(const struct run *first, const struct run *second);
bool game_draws(const struct run *run, enum sprite_id sprite);

/* Commands as a restless player gives them: a new one now and then, the pointer included. */
void commands_at_random(struct random *random, struct command commands[MAX_PLAYERS]);

#endif
