/* The ship, its lives and energy, and the course of a wave. */
#include "modes/classic/classic.h"

#include "modes/classic/swarm.h"
#include "modes/classic/waves.h"
#include "sim/motion.h"

enum { FIRST_LIVES = 3, POINTS_PER_LIFE = 10000, LASER_PERIOD = 10 };
enum { POINTS_PER_SECOND = 50, TALLY_DELAY = 40, TALLY_PERIOD = 3, REST_TICKS = 50 };

static const struct vec ship_home = UNITS(FIELD_WIDTH / 2, SHIP_Y);

static void begin_act(struct classic *classic, enum act act)
{
    classic->act = act;
    classic->act_ticks = 0;
}

static void begin_wave(struct classic *classic)
{
    pool_clear(POOL(classic->lasers));
    swarm_muster(classic);
    classic->energy = FULL_ENERGY;
    classic->bonus = 0;
    classic->retrying = false;
    begin_act(classic, ACT_WAIT);
}

void classic_start(void *state)
{
    struct classic *classic = state;
    classic->ship = actor_born(&classic->game, (struct actor){.at = ship_home, .size = UNITS(72, 60)});
    classic->lives = FIRST_LIVES;
    begin_wave(classic);
}

static void fly_ship(struct classic *classic, const struct command *command, struct events *out)
{
    struct actor *ship = &classic->ship;
    motion_steer(ship, command, VEC(SHIP_SPEED, 0), SHIP_LANE);
    if (classic->game.difficulty == DIFFICULTY_EASY)
        EACH_ACTOR (laser, classic->lasers)
            laser->velocity.x = ship->velocity.x;
    pool_fly(POOL(classic->lasers), FIELD);

    const struct actor laser = {
        .at = vec_sub(ship->at, VEC(0, 60)), .velocity = UNITS(0, -LASER_SPEED), .size = UNITS(24, 60)};
    if (cooldown_use(&classic->cooldown, command->held[ACTION_FIRE], LASER_PERIOD))
        pool_launch(POOL(classic->lasers), &classic->game, laser, out, CLASSIC_SHOT);
}

static void destroy_alien(struct classic *classic, struct actor *alien, int32_t points, struct events *out)
{
    game_award(&classic->game, out, CLASSIC_EXPLOSION + alien->kind, alien->at, points);
    actor_remove(alien);
}

static void land_lasers(struct classic *classic, struct events *out)
{
    EACH_ACTOR (laser, classic->lasers) {
        struct actor *alien = pool_touching(POOL(classic->aliens), laser);
        if (alien) {
            destroy_alien(classic, alien, ALIEN_POINTS, out);
            actor_remove(laser);
        } else if (barrier_is_up(classic) && laser->at.y < FIXED(BARRIER_Y)) {
            events_add(out, CLASSIC_BLOCKED, laser->at);
            actor_remove(laser);
        }
    }
}

static void drain_energy(struct classic *classic, struct events *out)
{
    if (!wave_drains_energy(&classic->game))
        return;
    classic->energy--;
    if (classic->energy > 0 && classic->energy <= LOW_ENERGY && classic->energy % SECONDS(2) == 0)
        events_add(out, CLASSIC_LOW_ENERGY, classic->ship.at);
}

static void fight(struct classic *classic, struct events *out)
{
    pool_fly(POOL(classic->bombs), FIELD);
    if (classic->act == ACT_ATTACK) {
        swarm_attack(classic, out);
        drain_energy(classic, out);
    } else if (classic->act_ticks == WAIT_TICKS) {
        begin_act(classic, ACT_ATTACK);
    } else if (classic->act_ticks == 1 && !classic->retrying) {
        events_add(out, CLASSIC_WAVE_START, classic->ship.at);
    }
    land_lasers(classic, out);

    struct actor *alien = pool_touching(POOL(classic->aliens), &classic->ship);
    if (alien)
        destroy_alien(classic, alien, 0, out);
    if (!alien && pool_count(POOL(classic->aliens)) == 0) {
        pool_clear(POOL(classic->bombs));
        events_add(out, CLASSIC_WAVE_CLEAR, classic->ship.at);
        begin_act(classic, ACT_TALLY);
    } else if (alien || classic->energy == 0 || pool_touching(POOL(classic->bombs), &classic->ship)) {
        classic->lives--;
        game_freeze(&classic->game, out, CLASSIC_SHIP_HIT, classic->ship.at);
    }
}

/* Each whole second of energy is paid for in turn. */
static void tally(struct classic *classic, struct events *out)
{
    if (classic->act_ticks < TALLY_DELAY || classic->act_ticks % TALLY_PERIOD != 0)
        return;
    if (!wave_drains_energy(&classic->game) || classic->energy < SECONDS(1)) {
        begin_act(classic, ACT_REST);
        return;
    }
    classic->energy -= SECONDS(1);
    classic->bonus += POINTS_PER_SECOND;
    classic->game.score = min_of(classic->game.score + POINTS_PER_SECOND, MAX_SCORE);
    events_add(out, CLASSIC_BONUS, classic->ship.at);
}

/* A life earned while there is no room for it is not kept for later. */
static void earn_lives(struct classic *classic, struct events *out)
{
    if (classic->game.score / POINTS_PER_LIFE <= classic->lives_earned)
        return;
    classic->lives_earned++;
    if (classic->lives < MAX_LIVES) {
        classic->lives++;
        events_add(out, CLASSIC_EXTRA_LIFE, classic->ship.at);
    }
}

static void finish_dying(struct classic *classic)
{
    pool_clear(POOL(classic->lasers));
    pool_clear(POOL(classic->bombs));
    if (classic->lives == 0) {
        classic->game.phase = PHASE_LOST;
        return;
    }
    classic->game.phase = PHASE_PLAYING;
    classic->ship.at = ship_home;
    classic->ship.velocity = VEC(0, 0);
    classic->cooldown = 0;
    classic->retrying = true;
    /* Ramming the last alien must not buy a full bonus. */
    if (pool_count(POOL(classic->aliens)) > 0)
        classic->energy = FULL_ENERGY;
    swarm_regroup(classic);
    begin_act(classic, ACT_WAIT);
}

void classic_tick(void *state, const struct command commands[MAX_PLAYERS], struct events *out)
{
    struct classic *classic = state;
    if (classic->game.phase == PHASE_DYING) {
        if (classic->game.dying_ticks == DYING_TICKS)
            finish_dying(classic);
        return;
    }
    classic->act_ticks++;
    EACH_ACTOR (alien, classic->aliens)
        alien->age++;
    fly_ship(classic, &commands[0], out);
    if (classic->act == ACT_TALLY) {
        tally(classic, out);
    } else if (classic->act != ACT_REST) {
        fight(classic, out);
    } else if (classic->act_ticks == REST_TICKS) {
        classic->game.level++;
        begin_wave(classic);
    }
    earn_lives(classic, out);
}
