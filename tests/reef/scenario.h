/* A game of Reef in still water: nothing arrives but what a test puts there. */
#ifndef REEF_SCENARIO_H
#define REEF_SCENARIO_H

#include "modes/reef/views.h"
#include "support/check.h"
#include "support/games.h"

static struct run run;
static struct reef *const state = (struct reef *)&run.state;

#define EMBER (&state->shooters[REEF_EMBER])
#define FROST (&state->shooters[REEF_FROST])
#define KRAKEN (&state->kraken.body)

/* Ember is at (200, 330), and Frost at (200, 490). */
static inline void begin(int32_t level, int32_t players)
{
    run_start(&run, &reef_mode,
              (struct setup){.seed = 1, .difficulty = DIFFICULTY_NORMAL, .level = level, .players = players});
    state->next_urchin = state->next_pearl = INT32_MAX;
    game_hold(&run, IDLE, 1);
}

/* The mines are gone, and the Kraken is in its lair, where it rests for the next 140 ticks. */
static inline void begin_fight(int32_t players)
{
    begin(3, players);
    pool_clear(POOL(state->mines));
    KRAKEN->at = VEC(1060, 330);
    KRAKEN->age = 540;
    state->kraken.stance_ticks = 0;
}

#define PLACE(pool, x, y)                       \
    pool_spawn(POOL(state->pool), &state->game, \
               (struct actor){.at = UNITS(x, y), .size = UNITS(64, 64), .heading = 180, .timer = 999})

#endif
