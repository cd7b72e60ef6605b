/* The bar that the players share: it drains, and when it is full it can start overdrive. */
#include "modes/overdrive/rules/rules.h"

void overdrive_gain(struct overdrive *state, int32_t energy)
{
    if (state->overdrive > 0)
        return;
    const int32_t spare = max_of(0, state->energy + energy - FULL_ENERGY);
    state->energy += energy - spare;
    if (overdrive_in_combat(state))
        state->overcharge =
            min_of(state->overcharge + spare, overdrive_tuning(state)->overdrive.full_overcharge);
}

void overdrive_lose_charge(struct overdrive *state)
{
    if (overdrive_is_ready(state))
        state->energy = overdrive_tuning(state)->energy.restart;
    state->overcharge = state->overcharged = 0;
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
    if (tuning->heat)
        percent = percent_of(percent, overdrive_felt(state, tuning->heat->drain[overdrive_heat(state)]));
    for (int32_t heat = MAX_HEAT; tuning->heat && heat < overdrive_climb(state) && percent < FULL_ENERGY;
         heat += tuning->heat->climb)
        percent = percent_of(percent, tuning->heat->overheat_drain);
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

/* Each bomb pays more than the last, so that the best moment to ignite is the most dangerous one. */
int32_t overdrive_haul_points(const struct overdrive *state)
{
    const struct overdrive_tuning *tuning = overdrive_tuning(state);
    int32_t points = 0;
    for (int32_t bomb = overdrive_bomb_count(state); bomb > 0; bomb--)
        points += min_of(bomb, tuning->points.dearest_bomb) * tuning->points.bomb;
    return overdrive_boss_is_weary(state) ? 0 : points;
}

/* The points float on the far side, out of the ship's own fire. */
static void pay_for_bombs(struct overdrive *state, fixed ship_x, struct events *events)
{
    const int32_t points = overdrive_haul_points(state);
    const struct vec at = {FIELD.size.x * (ship_x < FIELD.centre.x ? 3 : 1) / 4, FIELD.size.y * 2 / 3};
    state->haul = points > 0 ? overdrive_bomb_count(state) : 0;
    if (points == 0)
        return;
    state->best_haul = max_of(state->best_haul, state->haul);
    events_add_points(events, EVENT_HAUL, at, overdrive_earn_from(state, SOURCE_IGNITION, points));
    if (state->haul >= overdrive_tuning(state)->overdrive.jackpot)
        events_add(events, EVENT_JACKPOT, at);
}

static void go_nova(struct overdrive *state, struct ship *ship, struct events *events)
{
    const int32_t damage = ship->upgrades[UPGRADE_NOVA] * overdrive_tuning(state)->gun.nova_damage;
    events_add(events, EVENT_NOVA, ship->body.at);
    overdrive_hurt_all(state, FIELD, overdrive_damage(state, ship, FAMILY_SPARK, damage),
                       (int32_t)(ship - state->ships), events);
}

void overdrive_ignite(struct overdrive *state, struct events *events)
{
    const struct overdrive_tuning *tuning = overdrive_tuning(state);
    const struct vec at = overdrive_nearest_ship(state, FIELD.centre.x)->body.at;
    state->overdrive = state->overdrive_length = length_of_burn(state, overdrive_bomb_count(state));
    state->overdrive_age = 0;
    state->white_hot = overdrive_would_be_white_hot(state);
    state->overcharge = state->overcharged = 0;
    events_add(events, EVENT_OVERDRIVE, at);
    pay_for_bombs(state, at.x, events);
    overdrive_turn_bombs(state, events);
    EACH_SHIP (struct ship, ship, state) {
        ship->body.grace = max_of(ship->body.grace, tuning->overdrive.grace_ticks);
        for (int32_t i = 0; i < state->cleared.count; i++)
            overdrive_trigger(state, ship, TRIGGER_IGNITED, 1, state->cleared.bombs[i], events);
        if (ship->upgrades[UPGRADE_NOVA] && ship->state == SHIP_FLYING)
            go_nova(state, ship, events);
    }
}

void overdrive_stoke(struct overdrive *state, int32_t kills)
{
    if (state->overdrive > 0 && overdrive_has_twist(state, TWIST_WILDFIRE))
        state->overdrive = min_of(state->overdrive + kills * overdrive_tuning(state)->twists.wildfire_ticks,
                                  state->overdrive_length);
}

/* The bar is its clock: it falls from full to what is left afterwards. */
static void burn(struct overdrive *state, struct events *events)
{
    const struct overdrive_tuning *tuning = overdrive_tuning(state);
    const int32_t leaves = (overdrive_shared_level(state, UPGRADE_REDLINE) ? tuning->overdrive.redline_leaves
                                                                           : tuning->overdrive.leaves) +
                           overdrive_shared_level(state, UPGRADE_BATTERY) * tuning->overdrive.battery_leaves;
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

/* A full overcharge waits a little for the button. A weary boss cannot be outwaited on a full bar. */
static bool ignites(struct overdrive *state)
{
    const struct overdrive_tuning *tuning = overdrive_tuning(state);
    if (overdrive_is_ready(state) && button_is_held(state))
        return true;
    if (!overdrive_has_prey(state))
        return false;
    if (!overdrive_is_overcharged(state))
        return overdrive_boss_is_weary(state);
    return state->overcharged++ >= tuning->overdrive.armed_ticks;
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
            overdrive_ignite(state, events);
    } else if (!overdrive_in_bonus(state) && (state->act != ACT_BOSS || state->boss.feeding == 0)) {
        state->energy = max_of(0, state->energy - drain_of(state));
        if (state->energy == 0)
            run_dry(state, events);
        else if (overdrive_energy_is_low(state) && state->game.tick % TICKS_PER_SECOND == 0)
            events_add(events, EVENT_LOW_ENERGY, FIELD.centre);
    }
}
