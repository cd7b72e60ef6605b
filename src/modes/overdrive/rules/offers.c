/* Three upgrades, of which each player takes one by staying under it. */
#include "modes/overdrive/rules/rules.h"

#define NO_UPGRADE ((enum upgrade)MAX_UPGRADES)

bool overdrive_can_take(const struct overdrive *state, const struct ship *ship, enum upgrade upgrade)
{
    return ship->upgrades[upgrade] < overdrive_tuning(state)->upgrades[upgrade].levels;
}

void overdrive_give(const struct overdrive *state, struct ship *ship, enum upgrade upgrade)
{
    ship->upgrades[upgrade]++;
    ship->shielded |= upgrade == UPGRADE_SHIELD;
    if (upgrade == UPGRADE_SPARE && ship->state != SHIP_OUT)
        ship->lives = min_of(ship->lives + 1, overdrive_tuning(state)->ship.most_lives);
}

/* 0 for one that cannot be offered. What is begun comes up more often, so that builds get finished. */
static int32_t weight_of(const struct overdrive *state, enum upgrade upgrade)
{
    const struct overdrive_tuning *tuning = overdrive_tuning(state);
    if ((upgrade == UPGRADE_DAREDEVIL && overdrive_has_twist(state, TWIST_NO_GRAZING)) ||
        (upgrade == UPGRADE_SPARE && overdrive_has_twist(state, TWIST_ONE_SHIP)))
        return 0;
    int32_t takers = 0;
    EACH_SHIP (const struct ship, ship, state)
        takers += overdrive_can_take(state, ship, upgrade);
    if (takers < state->game.players)
        return takers;
    return overdrive_shared_level(state, upgrade) > 0 ? tuning->offers.begun_weight
                                                      : tuning->offers.new_weight;
}

/* One that is not yet dealt, and a gun or not as asked while there are any. NO_UPGRADE for none. */
static enum upgrade draw_upgrade(struct overdrive *state, const bool dealt[MAX_UPGRADES], bool gun)
{
    const struct overdrive_tuning *tuning = overdrive_tuning(state);
    const int32_t promised = overdrive_gate_family(state);
    enum upgrade chosen = NO_UPGRADE;
    for (int32_t pass = 0; pass < 2 && chosen == NO_UPGRADE; pass++) {
        int32_t total = 0;
        for (enum upgrade upgrade = 0; upgrade < tuning->upgrade_count; upgrade++) {
            const int32_t family = (int32_t)tuning->upgrades[upgrade].family;
            const bool fits =
                pass > 0 || (promised >= 0 ? family == promised : (family == FAMILY_GUN) == gun);
            const int32_t weight = dealt[upgrade] || !fits ? 0 : weight_of(state, upgrade);
            total += weight;
            if (weight > 0 && random_between(&state->offer_random, 1, total) <= weight)
                chosen = upgrade;
        }
    }
    return chosen;
}

bool overdrive_deal_offers(struct overdrive *state)
{
    const struct overdrive_tuning *tuning = overdrive_tuning(state);
    bool dealt[MAX_UPGRADES] = {false};
    const bool first_of_run = state->game.level == 1 && state->stage == 0;
    const int32_t first = random_between(&state->offer_random, 0, OFFER_COUNT - 1);
    for (int32_t i = 0; i < OFFER_COUNT; i++) {
        /* A gun, something else, and either. But at first only guns, which need no explaining. */
        const bool gun = i == 0 || first_of_run ||
                         (i == 2 && random_chance(&state->offer_random, tuning->offers.gun_chance));
        const enum upgrade upgrade = draw_upgrade(state, dealt, gun);
        const int32_t slot = (first + i) % OFFER_COUNT;
        if (upgrade == NO_UPGRADE)
            break;
        dealt[upgrade] = true;
        const struct actor body = {
            .at = {FIELD.centre.x + (slot - OFFER_COUNT / 2) * tuning->offers.gap, -tuning->offers.size},
            .size = {tuning->offers.size, tuning->offers.size}};
        state->offers[slot] = (struct offer){actor_born(&state->game, body), upgrade};
    }
    overdrive_begin_choosing(state);
    return state->offers[first].body.id != 0;
}

void overdrive_outfit(struct overdrive *state, int32_t count)
{
    const bool dealt[MAX_UPGRADES] = {false};
    for (int32_t i = 0; i < count; i++) {
        const enum upgrade upgrade = draw_upgrade(state, dealt, i % 2 == 0);
        EACH_SHIP (struct ship, ship, state)
            if (upgrade != NO_UPGRADE && overdrive_can_take(state, ship, upgrade))
                overdrive_give(state, ship, upgrade);
    }
}

static int32_t nearest_offer(const struct overdrive *state, const struct ship *ship, fixed reach)
{
    int32_t nearest = NO_OFFER;
    EACH (const struct offer, offer, state->offers) {
        const fixed gap = magnitude(offer->body.at.x - ship->body.at.x);
        if (gap <= reach && overdrive_can_take(state, ship, offer->upgrade)) {
            reach = gap;
            nearest = (int32_t)(offer - state->offers);
        }
    }
    return nearest;
}

/* A player who is out gets what the other takes, so as not to come back too weak. */
static void take(struct overdrive *state, struct ship *ship, int32_t offer, struct events *events)
{
    const struct overdrive_tuning *tuning = overdrive_tuning(state);
    const enum upgrade upgrade = state->offers[offer].upgrade;
    ship->hovered = ship->chosen = offer;
    ship->dwell = tuning->offers.dwell_ticks;
    EACH_SHIP (struct ship, other, state)
        if (other == ship || (other->state == SHIP_OUT && overdrive_can_take(state, other, upgrade)))
            overdrive_give(state, other, upgrade);
    state->offer_linger = tuning->offers.linger_ticks;
    events_add(events, EVENT_UPGRADE, state->offers[offer].body.at);
}

static void choose(struct overdrive *state, struct ship *ship, struct events *events)
{
    const int32_t chosen =
        overdrive_choose(state, ship, nearest_offer(state, ship, overdrive_tuning(state)->offers.reach),
                         nearest_offer(state, ship, FIXED(FIELD_WIDTH)), events);
    if (chosen != NO_OFFER)
        take(state, ship, chosen, events);
}

bool overdrive_run_offers(struct overdrive *state, struct events *events)
{
    const struct overdrive_tuning *tuning = overdrive_tuning(state);
    const fixed fall = (tuning->offers.y + tuning->offers.size) / tuning->offers.fall_ticks + 1;
    EACH (struct offer, offer, state->offers) {
        offer->body.at.y = approach(offer->body.at.y, tuning->offers.y, fall);
        offer->body.age++;
    }
    bool waiting = false;
    EACH_SHIP (struct ship, ship, state) {
        if (ship->state == SHIP_OUT || ship->chosen != NO_OFFER ||
            nearest_offer(state, ship, FIXED(FIELD_WIDTH)) == NO_OFFER)
            continue;
        waiting = true;
        choose(state, ship, events);
    }
    if (waiting || --state->offer_linger > 0)
        return false;
    EACH (struct offer, offer, state->offers)
        actor_remove(&offer->body);
    return true;
}
