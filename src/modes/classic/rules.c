/* The order of a tick, and the course of a wave. */
#include "modes/classic/rules.h"

static void begin_act(struct classic *state, enum act act)
{
    state->act = act;
    state->act_ticks = 0;
}

static void begin_wave(struct classic *state)
{
    pool_clear(POOL(state->lasers));
    classic_swarm_muster(state);
    state->energy = classic_tuning(state)->energy.full;
    state->bonus = 0;
    state->retrying = false;
    begin_act(state, ACT_WAIT);
}

void classic_start(void *memory)
{
    struct classic *state = memory;
    const struct classic_tuning *tuning = classic_tuning(state);
    state->ship = actor_born(&state->game, (struct actor){.size = tuning->ship.size});
    state->lives = tuning->ship.first_lives;
    classic_ship_place(state);
    begin_wave(state);
}

static void drain_energy(struct classic *state, struct events *out)
{
    const struct classic_tuning *tuning = classic_tuning(state);
    if (!classic_drains_energy(state))
        return;
    state->energy--;
    if (state->energy > 0 && state->energy <= tuning->energy.low &&
        state->energy % tuning->energy.alarm_period == 0)
        events_add(out, EVENT_LOW_ENERGY, state->ship.at);
}

static void fight(struct classic *state, struct events *out)
{
    pool_fly(POOL(state->bombs), FIELD);
    if (state->act == ACT_ATTACK) {
        classic_swarm_move(state);
        classic_drop_bombs(state, out);
        drain_energy(state, out);
    } else if (state->act_ticks == classic_tuning(state)->course.wait_ticks) {
        begin_act(state, ACT_ATTACK);
    } else if (state->act_ticks == 1 && !state->retrying) {
        events_add(out, EVENT_WAVE_START, state->ship.at);
    }
    classic_land_lasers(state, out);

    struct actor *alien = pool_touching(POOL(state->aliens), &state->ship);
    if (alien)
        classic_destroy_alien(state, alien, 0, out);
    const bool rammed = alien != NULL && classic_shield_ticks_left(state) == 0;
    if (!rammed && pool_count(POOL(state->aliens)) == 0) {
        pool_clear(POOL(state->bombs));
        events_add(out, EVENT_WAVE_CLEAR, state->ship.at);
        begin_act(state, ACT_TALLY);
    } else if (rammed || state->energy == 0 || pool_touching(POOL(state->bombs), &state->ship)) {
        state->loss = rammed ? LOSS_RAMMED : state->energy == 0 ? LOSS_DRAINED : LOSS_BOMBED;
        state->lives--;
        game_freeze(&state->game, out, EVENT_SHIP_HIT, state->ship.at);
    }
}

/* Each whole second of energy is paid for in turn. */
static void tally(struct classic *state, struct events *out)
{
    const struct classic_tuning *tuning = classic_tuning(state);
    if (state->act_ticks < tuning->course.tally_delay || state->act_ticks % tuning->course.tally_period != 0)
        return;
    if (!classic_drains_energy(state) || state->energy < SECONDS(1)) {
        begin_act(state, ACT_REST);
        return;
    }
    state->energy -= SECONDS(1);
    state->bonus += tuning->energy.points_per_second;
    state->game.score = min_of(state->game.score + tuning->energy.points_per_second, MAX_SCORE);
    events_add(out, EVENT_BONUS, state->ship.at);
}

static void finish_dying(struct classic *state)
{
    pool_clear(POOL(state->lasers));
    pool_clear(POOL(state->bombs));
    if (state->lives == 0) {
        state->game.phase = PHASE_LOST;
        return;
    }
    state->game.phase = PHASE_PLAYING;
    classic_ship_place(state);
    state->retrying = true;
    /* Ramming the last alien must not buy a full bonus. */
    if (pool_count(POOL(state->aliens)) > 0)
        state->energy = classic_tuning(state)->energy.full;
    classic_swarm_regroup(state);
    begin_act(state, ACT_WAIT);
}

void classic_tick(void *memory, const struct command commands[MAX_PLAYERS], struct events *out)
{
    struct classic *state = memory;
    if (state->game.phase == PHASE_DYING) {
        if (state->game.dying_ticks == classic_tuning(state)->ship.dying_ticks)
            finish_dying(state);
        return;
    }
    state->act_ticks++;
    EACH_ACTOR (alien, state->aliens)
        alien->age++;
    classic_ship_tick(state, &commands[0], out);
    if (state->act == ACT_TALLY) {
        tally(state, out);
    } else if (state->act != ACT_REST) {
        fight(state, out);
    } else if (state->act_ticks == classic_tuning(state)->course.rest_ticks) {
        state->game.level++;
        begin_wave(state);
    }
    classic_earn_lives(state, out);
}
