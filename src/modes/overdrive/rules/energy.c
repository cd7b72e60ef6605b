/* The bar that the players share: it drains, and when it is full it can start overdrive. */
#include "modes/overdrive/rules/rules.h"

void overdrive_gain(struct overdrive *state, int32_t energy)
{
    if (state->overdrive > 0)
        return;
    const int32_t spare = max_of(0, state->energy + energy - FULL_ENERGY);
    state->energy += energy - spare;
    state->overcharge = min_of(state->overcharge + spare, overdrive_tuning(state)->overdrive.full_overcharge);
}

void overdrive_lose_charge(struct overdrive *state)
{
    if (overdrive_is_ready(state))
        state->energy = overdrive_tuning(state)->energy.restart;
    state->overcharge = 0;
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

static int32_t length_of_burn(const struct overdrive *state, int32_t bombs)
{
    const struct overdrive_tuning *tuning = overdrive_tuning(state);
    const int32_t length =
        tuning->overdrive.afterburn_ticks[overdrive_shared_level(state, UPGRADE_AFTERBURN)] +
        bombs * tuning->overdrive.bomb_ticks +
        scale(tuning->overdrive.overcharge_ticks, state->overcharge,
              max_of(1, tuning->overdrive.full_overcharge));
    return overdrive_has_twist(state, TWIST_LONG_BURN) ? percent_of(length, tuning->twists.burn_percent)
                                                       : length;
}

/* Each bomb pays, so that the best moment to ignite is the most dangerous one. */
static void pay_for_bombs(struct overdrive *state, int32_t bombs, struct vec at, struct events *events)
{
    const int32_t each = overdrive_tuning(state)->points.bomb;
    if (bombs == 0 || each == 0 || overdrive_boss_is_weary(state))
        return;
    state->best_haul = max_of(state->best_haul, bombs);
    events_add_points(events, EVENT_HAUL, (struct vec){at.x, FIELD.centre.y},
                      overdrive_earn_from(state, SOURCE_IGNITION, bombs * each));
}

static void begin_overdrive(struct overdrive *state, struct events *events)
{
    const struct overdrive_tuning *tuning = overdrive_tuning(state);
    const struct vec at = overdrive_nearest_ship(state, FIELD.centre.x)->body.at;
    const int32_t bombs = overdrive_bomb_count(state);
    state->overdrive = state->overdrive_length = length_of_burn(state, bombs);
    state->overdrive_age = 0;
    state->white_hot = state->overcharge > tuning->overdrive.white_heat;
    state->overcharge = 0;
    events_add(events, EVENT_OVERDRIVE, at);
    pay_for_bombs(state, bombs, at, events);
    overdrive_turn_bombs(state, events);
    EACH_SHIP (struct ship, ship, state)
        ship->body.grace = max_of(ship->body.grace, tuning->overdrive.grace_ticks);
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

static bool button_is_held(const struct overdrive *state)
{
    EACH_SHIP (const struct ship, ship, state)
        if (ship->held[ACTION_SKILL1] && ship->state == SHIP_FLYING)
            return true;
    return false;
}

/* By itself it is never spent on an empty sky. A weary boss cannot be outwaited on a full bar. */
static bool ignites(const struct overdrive *state)
{
    if (overdrive_is_ready(state) && button_is_held(state))
        return true;
    return (state->overcharge == overdrive_tuning(state)->overdrive.full_overcharge ||
            overdrive_boss_is_weary(state)) &&
           overdrive_has_prey(state);
}

void overdrive_run_energy(struct overdrive *state, struct events *events)
{
    if (overdrive_is_ready(state) && !state->told_ready)
        events_add(events, EVENT_READY, overdrive_nearest_ship(state, FIELD.centre.x)->body.at);
    state->told_ready = overdrive_is_ready(state);
    if (state->overdrive > 0) {
        burn(state, events);
    } else if (state->energy == FULL_ENERGY) {
        if (ignites(state))
            begin_overdrive(state, events);
    } else if (!overdrive_in_bonus(state) && (state->act != ACT_BOSS || state->boss.feeding == 0)) {
        state->energy = max_of(0, state->energy - drain_of(state));
        if (state->energy == 0)
            run_dry(state, events);
        else if (overdrive_energy_is_low(state) && state->game.tick % TICKS_PER_SECOND == 0)
            events_add(events, EVENT_LOW_ENERGY, FIELD.centre);
    }
}
