/* Setting up a moment of Mothership, and playing on from it. */
#ifndef MOTHERSHIP_SCENARIO_H
#define MOTHERSHIP_SCENARIO_H

#include "modes/mothership/rules.h"
#include "modes/registry.h"
#include "support/check.h"
#include "support/games.h"

static struct run run;
static struct mothership *const state = (struct mothership *)&run.state;

static inline void begin(enum difficulty difficulty, uint64_t seed)
{
    run_start(&run, mode_find("mothership"), (struct setup){.seed = seed, .difficulty = difficulty});
}

/* No kamikaze comes but those that the test places. */
static inline void begin_quiet(enum difficulty difficulty)
{
    begin(difficulty, 1);
    state->incoming.timer = INT32_MAX;
}

static inline struct tally pass(int32_t ticks)
{
    return game_hold(&run, IDLE, ticks);
}

static inline struct actor *place(enum kamikaze_type type, struct vec at, struct vec velocity)
{
    const struct kamikaze_design *design = &mothership_tuning(state)->kamikazes[type];
    return pool_spawn(
        POOL(state->kamikazes), &state->game,
        (struct actor){
            .kind = (int32_t)type, .at = at, .velocity = velocity, .size = design->size, .hp = design->hp});
}

/* These each take one tick. */

static inline struct tally shoot(const struct actor *target)
{
    pool_spawn(POOL(state->bullets), &state->game, (struct actor){.at = target->at, .size = VEC(56, 14)});
    return pass(1);
}

static inline void kill_one(void)
{
    shoot(place(KAMIKAZE_DART, VEC(600, 100), VEC(0, 0)));
}

static inline void let_one_escape(void)
{
    place(KAMIKAZE_SCOUT, VEC(-41, 100), VEC(-4, 0));
    pass(1);
}

static inline struct tally give(enum pickup_type type)
{
    pool_spawn(POOL(state->pickups), &state->game,
               (struct actor){.kind = (int32_t)type, .at = state->ship.at, .size = VEC(112, 112)});
    return pass(1);
}

static inline int32_t harm_of_ram(enum kamikaze_type type)
{
    const int32_t before = state->ship.hp;
    place(type, state->ship.at, VEC(0, 0));
    pass(1);
    return before - state->ship.hp;
}

static inline int32_t harm_of_shot(void)
{
    const int32_t before = state->ship.hp;
    pool_spawn(POOL(state->enemy_bullets), &state->game,
               (struct actor){.at = state->ship.at, .size = VEC(36, 36)});
    pass(1);
    return before - state->ship.hp;
}

/* Brings the mothership to its station. */
static inline void summon(void)
{
    state->kills = mothership_difficulty(state)->kills_needed;
    pass(1 + SECONDS(3));
    assert_int_equal(state->boss.phase, BOSS_FIGHTING);
}

static inline void finish_boss(void)
{
    state->boss.body.hp = 1;
    shoot(&state->boss.body);
}

/* Plays until a kamikaze enters, and takes it out of the game. Its `timer` is how long that took. */
static inline struct actor next_kamikaze(void)
{
    int32_t ticks = 0;
    for (; state->kamikazes[0].id == 0; ticks++) {
        assert_true(ticks < SECONDS(10));
        pass(1);
    }
    struct actor kamikaze = state->kamikazes[0];
    kamikaze.timer = ticks;
    actor_remove(&state->kamikazes[0]);
    return kamikaze;
}

#endif
