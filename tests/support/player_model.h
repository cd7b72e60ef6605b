/*
 * A stand-in for a person at a keyboard, for any mode whose autopilot steers by keys.
 *
 * It sees the game as it was 250 ms ago. Like a person it anticipates steady motion and knows what it has
 * pressed: it carries that picture forward with its own commands, but with another generator, so it cannot
 * foresee chance. Twelve times a second it asks the autopilot what to do from there, and player_hands.h
 * presses the keys. A tick costs about five of the mode's ticks and two calls of its autopilot.
 */
#ifndef SUPPORT_PLAYER_MODEL_H
#define SUPPORT_PLAYER_MODEL_H

#include "sim/run.h"
#include "support/player_hands.h"

enum model_terminal {
    MODEL_RELEASES, /* the kitty protocol */
    MODEL_NUDGE,    /* no releases and default settings: what most players have */
    MODEL_GLIDE,
    MODEL_STEP
};

struct player_model_options {
    enum model_terminal terminal;
    int32_t lag_ms; /* the link's round trip, up to 500 */
    uint64_t seed;
};

enum { REACTION_TICKS = 15, MAX_LAG_TICKS = 30 };

/* About 100 kB. */
struct player_model {
    struct player_model_options options;
    struct random random;
    int32_t tick;
    struct run sights[REACTION_TICKS / PLAN_TICKS], forecast;
    struct command sent[REACTION_TICKS + MAX_LAG_TICKS + 1][MAX_PLAYERS]; /* a ring, by tick of arrival */
    struct player_plan plan;
    struct player_hands hands;
};

/* For a run that has been started, or is under way. It plays every player. */
void player_model_init(struct player_model *model, const struct run *run,
                       struct player_model_options options);
/* Once before each run_tick, which must get these commands. */
void player_model_commands(struct player_model *model, const struct run *run,
                           struct command commands[MAX_PLAYERS]);

/* Plays on until the game is over, its level is past `last_level`, or `ticks` have gone by. */
void player_model_play(struct run *run, struct player_model_options options, int32_t last_level,
                       int32_t ticks);

#endif
