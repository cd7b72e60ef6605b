/* Setting a scene in a game of overdrive. */
#ifndef OVERDRIVE_SCENARIO_H
#define OVERDRIVE_SCENARIO_H

#include "modes/overdrive/content/versions.h"
#include "modes/overdrive/rules/rules.h"
#include "modes/overdrive/views.h"
#include "support/check.h"
#include "support/games.h"

#include <string.h>

/* The version that a test plays, which it may define before it includes this. */
#ifndef RULES
#define RULES 1
#endif

static struct run run;
static struct overdrive *const state = (struct overdrive *)&run.state;
static struct ship *const ship = &((struct overdrive *)&run.state)->ships[0];
static struct events scratch;

#define TUNING (overdrive_tuning(state))
#define WAVES (overdrive_tunings[RULES - 1]->waves)
#define NORMAL_DRAIN percent_of(TUNING->energy.drain, TUNING->difficulties[DIFFICULTY_NORMAL].drain)
#define FIRE HOLD(ACTION_FIRE)
#define LIVING(pool) living((pool), COUNT_OF(pool), sizeof((pool)[0]))

static inline int32_t living(const void *pool, size_t count, size_t size)
{
    int32_t alive = 0;
    for (size_t i = 0; i < count; i++)
        alive += ((const struct actor *)(const void *)((const char *)pool + i * size))->id != 0;
    return alive;
}

static inline void start(struct setup setup)
{
    setup.rules = RULES;
    run_start(&run, &overdrive_mode, setup);
}

static inline struct tally idle(int32_t ticks)
{
    return game_hold(&run, IDLE, ticks);
}

/* An alien that hangs where it is put: a mine whose wind-up never ends, with that species' hit points. */
static inline struct alien *dummy(enum species species, int32_t x, int32_t y)
{
    struct alien *alien = overdrive_spawn(state, MINE, VEC(x, y));
    alien_enter(alien, ALIEN_WINDING_UP);
    alien->state_ticks = -SECONDS(3600);
    alien->body.hp = alien->full_hp = TUNING->species[species].hp;
    return alien;
}

/* A wave whose script is over, kept open by one alien that is out of sight. */
static inline void empty_sky_with(struct setup setup)
{
    setup.difficulty = DIFFICULTY_NORMAL;
    start(setup);
    scratch.count = 0;
    overdrive_begin_wave(state);
    state->act = ACT_WAVE;
    state->act_ticks = TUNING->course.intro_ticks;
    state->wave.launched = overdrive_wave(state)->squad_count;
    dummy(BEE, 0, -1000);
}

static inline void empty_sky(void)
{
    empty_sky_with((struct setup){.seed = 1});
}

/* Of what a later sector has fitted. */
static inline void disarm(void)
{
    memset(ship->upgrades, 0, sizeof ship->upgrades);
    memset(ship->build, 0, sizeof ship->build);
    memset(ship->family_levels, 0, sizeof ship->family_levels);
    memset(state->helpers, 0, sizeof state->helpers);
    ship->weapon_count = 0;
    ship->shielded = false;
}

static inline void armed_with(enum upgrade upgrade)
{
    empty_sky();
    if (upgrade != UPGRADE_COUNT)
        overdrive_give(state, ship, upgrade);
}

/* It falls straight, so many units to the right of the ship. */
static inline void bomb_beside(int32_t units)
{
    const struct vec from = vec_add(ship->body.at, VEC(units, -300));
    overdrive_drop_bomb(state, BOMB_BALL, from, from.x);
}

static inline struct tally one_volley(void)
{
    game_hold(&run, FIRE, 1);
    return idle(70);
}

/* At its depth, and past any gates. */
static inline void start_in(enum sector sector, struct setup setup)
{
    const struct overdrive_tuning *tuning = overdrive_tunings[RULES - 1];
    setup.level = 1;
    while (setup.level < SECTORS_PER_RUN && tuning->course.route[setup.level - 1] != sector &&
           (!tuning->routes || tuning->routes->detours[setup.level - 1] != sector))
        setup.level++;
    start(setup);
    if (state->act != ACT_GATE)
        return;
    memset(state->route.gates, 0, sizeof state->route.gates);
    overdrive_enter_sector(state, sector);
}

static inline void start_wave(int32_t plan, int32_t players)
{
    start_in(WAVES->waves[plan].sector, (struct setup){.difficulty = DIFFICULTY_NORMAL, .players = players});
    state->stage = WAVES->waves[plan].stage == STAGE_BONUS ? BONUS_STAGE : 0;
    state->plans[state->stage] = plan;
    state->offers_due = 0;
    state->act_ticks = TUNING->course.arrival_ticks;
    idle(1);
}

static inline void start_named_wave(const char *name)
{
    int32_t plan = 0;
    while (strcmp(WAVES->waves[plan].name, name) != 0)
        assert_true(++plan < WAVES->wave_count);
    start_wave(plan, 1);
}

static inline void start_boss(int32_t sector)
{
    start_in((enum sector)sector, (struct setup){.difficulty = DIFFICULTY_NORMAL});
    state->stage = BOSS_STAGE;
    state->offers_due = 0;
    while (state->act != ACT_BOSS)
        idle(1);
}

/* One tick in which nothing can cost a ship. */
static inline struct tally safely(struct command command)
{
    state->energy = min_of(max_of(state->energy, FULL_ENERGY / 2), FULL_ENERGY - 1);
    EACH_SHIP (struct ship, each, state)
        each->body.grace = 2;
    return game_hold(&run, command, 1);
}

/* In that wave, or with NULL in the one that is on. */
static inline struct alien *await_alien(const char *wave, enum species species, enum alien_state doing)
{
    if (wave)
        start_named_wave(wave);
    for (int32_t tick = 0; tick < SECONDS(40); tick++, safely(IDLE))
        EACH (struct alien, alien, state->aliens)
            if (alien->body.kind == (int32_t)species && alien->state == doing)
                return alien;
    fail_msg("no %s came to that", species_name(species));
    return NULL;
}

#endif
