/* The fork before a sector: two gates, each with a sector and a boon. The first player to choose decides. */
#include "modes/overdrive/rules/rules.h"

bool overdrive_finale_is_due(const struct overdrive *state)
{
    const struct route_figures *routes = overdrive_routes(state);
    return routes && overdrive_heat(state) >= routes->finale_heat &&
           state->game.level % SECTORS_PER_RUN == 0 && state->sector != routes->finale;
}

static bool has_card_to_take(const struct overdrive *state, int32_t family)
{
    const struct overdrive_tuning *tuning = overdrive_tuning(state);
    for (enum upgrade upgrade = 0; upgrade < tuning->upgrade_count; upgrade++)
        EACH_SHIP (const struct ship, ship, state)
            if ((int32_t)tuning->upgrades[upgrade].family == family &&
                overdrive_can_take(state, ship, upgrade))
                return true;
    return false;
}

/* A full ship can take only some families, or none: then -1. */
static int32_t draw_family(struct overdrive *state)
{
    const int32_t first = random_between(&state->route.random, 0, FAMILIES - 1);
    for (int32_t i = 0; i < FAMILIES; i++)
        if (has_card_to_take(state, (first + i) % FAMILIES))
            return (first + i) % FAMILIES;
    return -1;
}

/* Two different ones, while there are cards to give. Ships are given only on the first lap. */
static void deal_boons(struct overdrive *state)
{
    struct route *route = &state->route;
    const bool gives_ships = overdrive_lap(state) == 0 && !overdrive_has_twist(state, TWIST_ONE_SHIP);
    const int32_t first = gives_ships ? BOON_SHIP : BOON_BOUNTY, count = BOON_CARDS + 1 - first;
    const int32_t left = random_between(&route->random, 0, count - 1);
    const int32_t apart = random_between(&route->random, 1, count - 1);
    const int32_t family = draw_family(state);
    for (int32_t i = 0; i < GATE_COUNT; i++) {
        const enum boon boon = (enum boon)(first + (left + i * apart) % count);
        route->gates[i].boon = boon == BOON_CARDS && family < 0 ? BOON_BOUNTY : boon;
        route->gates[i].family = family;
    }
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
    state->offers_due += gate->boon == BOON_CARDS;
    events_add(events, EVENT_GATE, gate->body.at);
    EACH_SHIP (struct ship, ship, state) {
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
    if (route->taken.body.id == 0 || ++route->passing < routes->gates.passing_ticks)
        return false;
    EACH (struct gate, gate, route->gates)
        actor_remove(&gate->body);
    return true;
}
