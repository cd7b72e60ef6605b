/* The fork before a sector: two gates, each with a sector and a boon. The first player to choose decides. */
#include "modes/overdrive/rules/rules.h"

bool overdrive_finale_is_due(const struct overdrive *state)
{
    const struct route_figures *routes = overdrive_routes(state);
    return routes && overdrive_heat(state) >= routes->finale_heat &&
           state->game.level % SECTORS_PER_RUN == 0 && state->sector != routes->finale;
}

/* 0 if no ship can take it. One with a drawback is not given, since a gate has no room to tell of that. */
static int32_t worth_of(const struct overdrive *state, enum upgrade upgrade)
{
    enum { NEW = 1, NEXT_LEVEL, FUSES };
    int32_t worth = 0;
    if (overdrive_tuning(state)->upgrades[upgrade].traits & CARD_COSTS ||
        !overdrive_suits_the_day(state, upgrade))
        return 0;
    EACH_SHIP (const struct ship, ship, state)
        if (overdrive_can_take(state, ship, upgrade))
            worth = max_of(worth, overdrive_completes(state, ship, upgrade) != NO_UPGRADE ? FUSES
                                  : ship->upgrades[upgrade] > 0                           ? NEXT_LEVEL
                                                                                          : NEW);
    return worth;
}

/* One of those that are worth most, or NO_UPGRADE. It draws one number, so that later gates do not depend on
 * builds. */
static enum upgrade draw_upgrade(struct overdrive *state)
{
    struct random own = {random_next(&state->route.random)};
    enum upgrade best = NO_UPGRADE;
    int32_t most = 1, equals = 0;
    for (enum upgrade upgrade = 0; upgrade < overdrive_tuning(state)->upgrade_count; upgrade++) {
        const int32_t worth = worth_of(state, upgrade);
        equals = worth > most ? 0 : equals;
        most = max_of(most, worth);
        if (worth == most && random_between(&own, 0, equals++) == 0)
            best = upgrade;
    }
    return best;
}

static void promise(const struct overdrive *state, struct gate *gate, enum boon boon, enum upgrade upgrade)
{
    gate->boon = boon == BOON_UPGRADE && upgrade == NO_UPGRADE ? BOON_BOUNTY : boon;
    gate->upgrade = upgrade;
    gate->fusion = NO_UPGRADE;
    EACH_SHIP (const struct ship, ship, state)
        if (gate->boon == BOON_UPGRADE && gate->fusion == NO_UPGRADE &&
            overdrive_can_take(state, ship, upgrade))
            gate->fusion = overdrive_completes(state, ship, upgrade);
}

/* Two different ones, while there is an upgrade to give. Ships are given only on the first lap. */
static void deal_boons(struct overdrive *state)
{
    struct route *route = &state->route;
    const bool gives_ships = overdrive_lap(state) == 0 && !overdrive_has_twist(state, TWIST_ONE_SHIP) &&
                             !overdrive_has_rule(state, HEAT_NO_SPARES);
    const int32_t first = gives_ships ? BOON_SHIP : BOON_BOUNTY, count = BOON_UPGRADE + 1 - first;
    const int32_t left = random_between(&route->random, 0, count - 1);
    const int32_t apart = random_between(&route->random, 1, count - 1);
    const enum upgrade upgrade = draw_upgrade(state);
    for (int32_t i = 0; i < GATE_COUNT; i++)
        promise(state, &route->gates[i], (enum boon)(first + (left + i * apart) % count), upgrade);
}

bool overdrive_open_gates(struct overdrive *state)
{
    const struct route_figures *routes = overdrive_routes(state);
    const int32_t depth = (state->game.level - 1) % SECTORS_PER_RUN;
    struct route *route = &state->route;
    if (!routes)
        return false;
    /* A seed gives a sector the same waves, whichever way it is reached. */
    if (state->game.level > 1)
        state->wave_random.state = random_next(&route->random);
    const enum sector ways[GATE_COUNT] = {overdrive_tuning(state)->course.route[depth],
                                          routes->detours[depth]};
    if (ways[0] == ways[1])
        return false;
    for (int32_t i = 0; i < GATE_COUNT; i++) {
        const struct actor body = {
            .at = {FIELD.centre.x + (2 * i - 1) * routes->gates.gap / 2, -routes->gates.size.y},
            .size = routes->gates.size};
        route->gates[i] = (struct gate){.body = actor_born(&state->game, body), .sector = ways[i]};
    }
    deal_boons(state);
    route->passing = 0;
    overdrive_begin_choosing(state);
    return true;
}

static void take(struct overdrive *state, const struct gate *gate, struct events *events)
{
    state->route.taken = *gate;
    events_add(events, EVENT_GATE, gate->body.at);
    EACH_SHIP (struct ship, ship, state) {
        if (gate->boon == BOON_UPGRADE && overdrive_can_take(state, ship, gate->upgrade))
            overdrive_give(state, ship, gate->upgrade);
        if (gate->boon == BOON_SHIP && ship->state != SHIP_OUT &&
            ship->lives < overdrive_tuning(state)->ship.most_lives) {
            ship->lives++;
            events_add(events, EVENT_EXTRA_LIFE, ship->body.at);
        }
    }
}

static void choose(struct overdrive *state, struct ship *ship, struct events *events)
{
    const int32_t nearest = ship->body.at.x > FIELD.centre.x;
    const bool under = magnitude(state->route.gates[nearest].body.at.x - ship->body.at.x) <=
                       overdrive_routes(state)->gates.reach;
    const int32_t chosen = overdrive_choose(state, ship, under ? nearest : NO_OFFER, nearest, events);
    ship->chosen = chosen;
    if (chosen != NO_OFFER)
        take(state, &state->route.gates[chosen], events);
}

bool overdrive_run_gates(struct overdrive *state, struct events *events)
{
    const struct route_figures *routes = overdrive_routes(state);
    struct route *route = &state->route;
    const fixed fall =
        (routes->gates.y + routes->gates.size.y) / overdrive_tuning(state)->offers.fall_ticks + 1;
    if (state->act_ticks == 1)
        events_add(events, EVENT_GATES, FIELD.centre);
    EACH (struct gate, gate, route->gates)
        gate->body.at.y = approach(gate->body.at.y, routes->gates.y, fall);
    EACH_SHIP (struct ship, ship, state)
        if (ship->state != SHIP_OUT && route->taken.body.id == 0)
            choose(state, ship, events);
    if (route->taken.body.id == 0)
        return false;
    const bool fuses = route->taken.fusion != NO_UPGRADE;
    if (++route->passing == routes->gates.passing_ticks && fuses)
        events_add(events, EVENT_FUSION, FIELD.centre);
    if (route->passing < routes->gates.passing_ticks + (fuses ? routes->gates.fusing_ticks : 0))
        return false;
    EACH (struct gate, gate, route->gates)
        actor_remove(&gate->body);
    return true;
}
