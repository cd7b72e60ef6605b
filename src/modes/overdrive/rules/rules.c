#include "modes/overdrive/rules/rules.h"

void overdrive_start(void *memory)
{
    struct overdrive *state = memory;
    const struct overdrive_tuning *tuning = overdrive_tuning(state);
    state->wave_random.state = random_next(&state->game.random);
    state->offer_random.state = random_next(&state->game.random);
    state->route.random.state = ~state->wave_random.state;
    for (int32_t which = 0; which < TWISTS_PER_DAY; which++)
        state->twists[which] = overdrive_twist_of(tuning, state->game.daily, which);
    state->energy = tuning->energy.start;
    state->grades.per_row = STAGES_PER_SECTOR;
    overdrive_launch_ships(state);
    if (overdrive_has_twist(state, TWIST_HEIRLOOM))
        overdrive_give_heirloom(state);
    overdrive_outfit(state, tuning->course.outfit * (state->game.level - 1));
    overdrive_begin_sector(state);
    state->offers_due = 1 + (overdrive_has_twist(state, TWIST_HEAD_START) ? tuning->twists.extra_offers : 0);
}

static void move_enemies(struct overdrive *state, struct events *events)
{
    overdrive_move_aliens(state, events);
    overdrive_move_bombs(state, events);
    overdrive_move_rays(state, events);
    overdrive_run_patches(state, events);
}

/* Under the twist Slow time, the enemy misses every other tick while no ship moves. Energy still drains. */
static bool enemy_rests(const struct overdrive *state)
{
    if (!overdrive_has_twist(state, TWIST_SLOW_TIME) || !overdrive_in_combat(state))
        return false;
    EACH_SHIP (const struct ship, ship, state)
        if (ship->state == SHIP_FLYING && ship->still < overdrive_tuning(state)->twists.slow_time_ticks)
            return false;
    return state->game.tick % 2 == 0;
}

void overdrive_tick(void *memory, const struct command commands[MAX_PLAYERS], struct events *events)
{
    struct overdrive *state = memory;
    if (state->game.phase == PHASE_DYING) {
        if (state->game.dying_ticks >= overdrive_tuning(state)->ship.dying_ticks)
            overdrive_end_freeze(state);
        return;
    }
    const bool in_stasis = state->stasis > 0, stopped = in_stasis || enemy_rests(state);
    struct targets targets;
    state->act_ticks += !stopped;
    state->overdrive_age += state->overdrive > 0;
    overdrive_move_ships(state, commands, events);
    overdrive_gather(state, &targets);
    overdrive_move_shots(state, &targets, events);
    overdrive_move_helpers(state, &targets, events);
    overdrive_run_blasts(state, events);
    if (in_stasis)
        overdrive_run_stasis(state, events);
    else if (!stopped)
        move_enemies(state, events);
    overdrive_move_sparks(state, events);
    overdrive_run_pod(state, events);
    if (state->game.phase == PHASE_PLAYING && overdrive_in_combat(state)) {
        overdrive_run_chain(state);
        overdrive_run_energy(state, events);
    }
    if (state->game.phase == PHASE_PLAYING && !stopped)
        overdrive_run_course(state, events);
}
