/* Three upgrades, of which each player takes one by staying under it. */
#include "modes/overdrive/rules/rules.h"

enum { FIRST_OFFER_X = 240, OFFER_GAP = 480, OFFER_SIZE = 200, STIR = 30, DWELL_DECAY = 3 };

bool overdrive_can_take(const struct ship *ship, enum upgrade upgrade)
{
    return ship->upgrades[upgrade] < overdrive_upgrades[upgrade].levels;
}

void overdrive_give(struct ship *ship, enum upgrade upgrade)
{
    ship->upgrades[upgrade]++;
    ship->shielded |= upgrade == UPGRADE_SHIELD;
    if (upgrade == UPGRADE_SPARE && ship->state != SHIP_OUT)
        ship->lives = min_of(ship->lives + 1, MAX_LIVES);
}

/* 0 for one that cannot be offered. What is begun comes up more often, so that builds get finished. */
static int32_t weight_of(const struct overdrive *state, enum upgrade upgrade)
{
    if ((upgrade == UPGRADE_DAREDEVIL && overdrive_has_twist(state, TWIST_NO_GRAZING)) ||
        (upgrade == UPGRADE_SPARE && overdrive_has_twist(state, TWIST_ONE_SHIP)))
        return 0;
    int32_t takers = 0;
    EACH_SHIP (const struct ship, ship, state)
        takers += overdrive_can_take(ship, upgrade);
    if (takers < state->game.players)
        return takers;
    return overdrive_shared_level(state, upgrade) > 0 ? 12 : 8;
}

/* One that is not yet dealt, and a gun or not as asked while there are any. UPGRADE_COUNT for none. */
static enum upgrade draw_upgrade(struct overdrive *state, const bool dealt[UPGRADE_COUNT], bool gun)
{
    enum upgrade chosen = UPGRADE_COUNT;
    for (int32_t pass = 0; pass < 2 && chosen == UPGRADE_COUNT; pass++) {
        int32_t total = 0;
        for (enum upgrade upgrade = 0; upgrade < UPGRADE_COUNT; upgrade++) {
            const bool fits = pass > 0 || (overdrive_upgrades[upgrade].family == FAMILY_GUN) == gun;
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
    bool dealt[UPGRADE_COUNT] = {false};
    const bool first_of_run = state->game.level == 1 && state->stage == 0;
    const int32_t first = random_between(&state->offer_random, 0, OFFER_COUNT - 1);
    for (int32_t i = 0; i < OFFER_COUNT; i++) {
        /* A gun, something else, and either. But at first only guns, which need no explaining. */
        const bool gun = i == 0 || first_of_run || (i == 2 && random_chance(&state->offer_random, 40));
        const enum upgrade upgrade = draw_upgrade(state, dealt, gun);
        const int32_t slot = (first + i) % OFFER_COUNT;
        if (upgrade == UPGRADE_COUNT)
            break;
        dealt[upgrade] = true;
        const struct actor body = {.at = VEC(FIRST_OFFER_X + slot * OFFER_GAP, -OFFER_SIZE),
                                   .size = UNITS(OFFER_SIZE, OFFER_SIZE)};
        state->offers[slot] = (struct offer){actor_born(&state->game, body), upgrade};
    }
    EACH_SHIP (struct ship, ship, state) {
        ship->hovered = ship->chosen = NO_OFFER;
        ship->dwell = 0;
        ship->stirred = false;
    }
    return state->offers[first].body.id != 0;
}

void overdrive_outfit(struct overdrive *state, int32_t count)
{
    const bool dealt[UPGRADE_COUNT] = {false};
    for (int32_t i = 0; i < count; i++) {
        const enum upgrade upgrade = draw_upgrade(state, dealt, i % 2 == 0);
        EACH_SHIP (struct ship, ship, state)
            if (upgrade != UPGRADE_COUNT && overdrive_can_take(ship, upgrade))
                overdrive_give(ship, upgrade);
    }
}

static int32_t nearest_offer(const struct overdrive *state, const struct ship *ship, fixed reach)
{
    int32_t nearest = NO_OFFER;
    EACH (const struct offer, offer, state->offers) {
        const fixed gap = magnitude(offer->body.at.x - ship->body.at.x);
        if (gap <= reach && overdrive_can_take(ship, offer->upgrade)) {
            reach = gap;
            nearest = (int32_t)(offer - state->offers);
        }
    }
    return nearest;
}

/* A player who is out gets what the other takes, so as not to come back too weak. */
static void take(struct overdrive *state, struct ship *ship, int32_t offer, struct events *events)
{
    const enum upgrade upgrade = state->offers[offer].upgrade;
    ship->hovered = ship->chosen = offer;
    ship->dwell = DWELL_TICKS;
    EACH_SHIP (struct ship, other, state)
        if (other == ship || (other->state == SHIP_OUT && overdrive_can_take(other, upgrade)))
            overdrive_give(other, upgrade);
    state->offer_linger = overdrive_tuning(state)->course.offer_linger_ticks;
    events_add(events, EVENT_UPGRADE, state->offers[offer].body.at);
}

static void choose(struct overdrive *state, struct ship *ship, struct events *events)
{
    if (state->act_ticks <= overdrive_tuning(state)->course.offer_fall_ticks)
        ship->offered_at = ship->body.at.x;
    ship->stirred |= magnitude(ship->body.at.x - ship->offered_at) >= FIXED(STIR);
    const int32_t under = ship->stirred ? nearest_offer(state, ship, FIXED(OFFER_REACH)) : NO_OFFER;
    if (under != NO_OFFER && under != ship->hovered) {
        ship->dwell = 0;
        events_add(events, EVENT_HOVER, state->offers[under].body.at);
    }
    ship->dwell =
        under == NO_OFFER ? max_of(0, ship->dwell - DWELL_DECAY) : ship->dwell + (ship->body.velocity.x == 0);
    ship->hovered = under != NO_OFFER || ship->dwell == 0 ? under : ship->hovered;
    if (ship->dwell >= DWELL_TICKS)
        take(state, ship, under, events);
    else if (state->act_ticks >= OFFER_TICKS)
        take(state, ship, nearest_offer(state, ship, FIXED(FIELD_WIDTH)), events);
}

bool overdrive_run_offers(struct overdrive *state, struct events *events)
{
    const struct overdrive_tuning *tuning = overdrive_tuning(state);
    const fixed fall = (tuning->course.offer_y + FIXED(OFFER_SIZE)) / tuning->course.offer_fall_ticks + 1;
    EACH (struct offer, offer, state->offers) {
        offer->body.at.y = approach(offer->body.at.y, tuning->course.offer_y, fall);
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
