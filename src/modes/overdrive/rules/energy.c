/* The bar that the players share: it drains, and when it is full it starts overdrive. */
#include "modes/overdrive/rules/rules.h"

void overdrive_gain(struct overdrive *state, int32_t energy)
{
    if (state->overdrive == 0)
        state->energy = min_of(state->energy + energy, FULL_ENERGY);
}

static int32_t drain_of(const struct overdrive *state)
{
    const struct overdrive_tuning *tuning = overdrive_tuning(state);
    int32_t percent = overdrive_difficulty(state)->drain + overdrive_lap(state) * tuning->course.lap_drain;
    percent =
        percent_of(percent, tuning->energy.battery_percent[overdrive_shared_level(state, UPGRADE_BATTERY)]);
    if (overdrive_shared_level(state, UPGRADE_FURNACE))
        percent = percent_of(percent, tuning->energy.furnace_percent);
    if (state->game.players > 1 && state->ships[0].state != SHIP_OUT && state->ships[1].state != SHIP_OUT)
        percent = percent_of(percent, tuning->energy.two_player_percent);
    if (overdrive_has_twist(state, TWIST_LEAK))
        percent = percent_of(percent, tuning->twists.drain);
    return percent_of(tuning->energy.drain, percent);
}

static void begin_overdrive(struct overdrive *state, struct events *events)
{
    const struct overdrive_tuning *tuning = overdrive_tuning(state);
    int32_t length = tuning->overdrive.afterburn_ticks[overdrive_shared_level(state, UPGRADE_AFTERBURN)];
    if (overdrive_has_twist(state, TWIST_LONG_BURN))
        length = percent_of(length, tuning->twists.burn_percent);
    state->overdrive = state->overdrive_length = length;
    state->overdrive_age = 0;
    events_add(events, EVENT_OVERDRIVE, overdrive_nearest_ship(state, FIELD.centre.x)->body.at);
    overdrive_turn_bombs(state, events);
    EACH_SHIP (const struct ship, ship, state) {
        if (ship->upgrades[UPGRADE_NOVA] && ship->state == SHIP_FLYING) {
            events_add(events, EVENT_NOVA, ship->body.at);
            overdrive_hurt_all(state, FIELD, tuning->gun.nova_damage, (int32_t)(ship - state->ships), events);
        }
    }
}

/* The bar is its clock: it falls from full to what is left afterwards. */
static void burn(struct overdrive *state, struct events *events)
{
    const struct overdrive_tuning *tuning = overdrive_tuning(state);
    const int32_t leaves = overdrive_shared_level(state, UPGRADE_REDLINE) ? tuning->overdrive.redline_leaves
                                                                          : tuning->overdrive.leaves;
    state->overdrive--;
    state->energy = leaves + scale(FULL_ENERGY - leaves, state->overdrive, state->overdrive_length);
    if (state->overdrive == 0)
        events_add(events, EVENT_OVERDRIVE_END, FIELD.centre);
}

/* Of two players, the one with more ships pays. */
static void run_dry(struct overdrive *state, struct events *events)
{
    struct ship *payer = NULL;
    EACH_SHIP (struct ship, ship, state)
        if (ship->state == SHIP_FLYING && (!payer || ship->lives > payer->lives))
            payer = ship;
    if (payer)
        overdrive_hit_ship(state, payer, HARM_DRAINED, events);
}

void overdrive_run_energy(struct overdrive *state, struct events *events)
{
    if (state->overdrive > 0) {
        burn(state, events);
    } else if (state->energy == FULL_ENERGY) {
        /* None of it is spent on an empty sky. */
        if (overdrive_has_prey(state))
            begin_overdrive(state, events);
    } else if (!overdrive_in_bonus(state)) {
        state->energy = max_of(0, state->energy - drain_of(state));
        if (state->energy == 0)
            run_dry(state, events);
        else if (overdrive_energy_is_low(state) && state->game.tick % TICKS_PER_SECOND == 0)
            events_add(events, EVENT_LOW_ENERGY, FIELD.centre);
    }
}
