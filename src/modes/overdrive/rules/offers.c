/* The cards on offer, of which each player takes one. */
#include "modes/overdrive/rules/rules.h"

/* A fusion is shown for so many times as long as a plain card. */
enum { FUSION_LINGER = 3 };

static int32_t nearest_offer(const struct overdrive *state, const struct ship *ship, fixed reach)
{
    int32_t nearest = NO_OFFER;
    EACH (const struct offer, offer, state->offers) {
        const fixed gap = magnitude(offer->body.at.x - ship->body.at.x);
        if (gap <= reach && overdrive_can_take_offer(state, ship, offer)) {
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
    const bool fuses = overdrive_completes(state, ship, upgrade) != NO_UPGRADE;
    ship->hovered = ship->chosen = offer;
    ship->dwell = tuning->offers.dwell_ticks;
    EACH_SHIP (struct ship, other, state) {
        if (other == ship && overdrive_trades(state, ship, &state->offers[offer]))
            overdrive_trade(state, ship, &state->offers[offer]);
        else if (other == ship || (other->state == SHIP_OUT && overdrive_can_take(state, other, upgrade)))
            overdrive_give(state, other, upgrade);
    }
    state->offer_linger =
        max_of(state->offer_linger, tuning->offers.linger_ticks * (fuses ? FUSION_LINGER : 1));
    events_add(events, EVENT_UPGRADE, state->offers[offer].body.at);
    if (fuses)
        events_add(events, EVENT_FUSION, state->offers[offer].body.at);
}

/* Two players share it, and it is too late once either has chosen. */
bool overdrive_can_reroll(const struct overdrive *state)
{
    EACH_SHIP (const struct ship, ship, state)
        if (ship->chosen != NO_OFFER)
            return false;
    return state->act == ACT_OFFER && state->rerolls > 0;
}

static bool reroll_is_asked(const struct overdrive *state)
{
    EACH_SHIP (const struct ship, ship, state)
        if (ship->pressed[ACTION_SKILL2] && ship->state != SHIP_OUT)
            return state->act_ticks > overdrive_tuning(state)->offers.fall_ticks;
    return false;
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
    if (overdrive_can_reroll(state) && reroll_is_asked(state) && !state->game.guess.on) {
        state->rerolls--;
        state->act_ticks = 0;
        overdrive_deal_offers(state);
        events_add(events, EVENT_REROLL, FIELD.centre);
    }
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
