/* Setting up moments of a game of invaders. Positions are in whole units. */
#ifndef INVADERS_SCENARIO_H
#define INVADERS_SCENARIO_H

#include "modes/invaders/rules.h"
#include "modes/registry.h"
#include "support/check.h"
#include "support/games.h"

enum { AN_AGE = 1000000 };

static struct run run;
static struct invaders *const state = (struct invaders *)&run.state;

#define assert_near(value, units, slack) assert_in_range(magnitude(fixed_round(value) - (units)), 0, slack)

static inline void begin_with(int32_t level, uint64_t seed, enum difficulty difficulty)
{
    run_start(&run, mode_find("invaders"),
              (struct setup){.seed = seed, .difficulty = difficulty, .level = level});
}

static inline void begin(int32_t level, uint64_t seed)
{
    begin_with(level, seed, DIFFICULTY_NORMAL);
}

/* A level in which nothing attacks or falls until the test says so. */
static inline void begin_quietly(int32_t level)
{
    begin(level, 1);
    EACH_ACTOR (alien, state->aliens)
        alien->timer = AN_AGE;
    state->leader.timer = state->homing_timer = state->gift_timer = AN_AGE;
}

static inline struct tally wait_ticks(int32_t ticks)
{
    return game_hold(&run, IDLE, ticks);
}

/* Returns how many ticks it took. */
static inline int32_t await_event(enum invaders_event event)
{
    int32_t ticks = 1;
    while (wait_ticks(1).of[event] == 0)
        assert_true(++ticks < SECONDS(180));
    return ticks;
}

static inline struct actor *find_weapon(enum kind kind)
{
    EACH_ACTOR (weapon, state->weapons)
        if (weapon->kind == (int32_t)kind)
            return weapon;
    fail_msg("there is no weapon of kind %d", (int)kind);
    return &state->weapons[0];
}

/* One tick, in which a bullet meets the target. */
static inline struct tally shoot(const struct actor *target)
{
    pool_spawn(POOL(state->bullets), &state->game, invaders_actor(state, KIND_BULLET, target->at, VEC(0, 0)));
    return wait_ticks(1);
}

/* Returns how many bullets it took. */
static inline int32_t shoot_dead(const struct actor *target)
{
    int32_t bullets = 0;
    for (; target->id != 0; bullets++) {
        assert_true(bullets < 100);
        shoot(target);
    }
    return bullets;
}

/* One tick, in which a weapon meets the ship. */
static inline struct tally strike_ship(enum kind kind)
{
    struct actor weapon = invaders_actor(state, kind, state->ship.at, VEC(0, 0));
    weapon.timer = AN_AGE;
    pool_spawn(POOL(state->weapons), &state->game, weapon);
    return wait_ticks(1);
}

#endif
