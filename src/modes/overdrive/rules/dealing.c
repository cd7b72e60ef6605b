/* Which cards come up. */
#include "modes/overdrive/rules/rules.h"

/* What a card should be, while there are any such. */
struct order {
    bool attacks;
    enum family family;      /* FAMILIES for any. The other part of a begun fusion fits too */
    const struct ship *ship; /* whose build it suits; NULL for all of them */
};

/* What is begun comes up more often, and so do its family and its fusion, so that builds get finished. */
static int32_t weight_for(const struct overdrive *state, const struct ship *ship, enum upgrade upgrade)
{
    const struct overdrive_tuning *tuning = overdrive_tuning(state);
    const struct upgrade_kind *kind = &tuning->upgrades[upgrade];
    if (!overdrive_can_take(state, ship, upgrade))
        return 0;
    if (ship->upgrades[upgrade] > 0)
        return tuning->offers.begun_weight;
    const int32_t weight =
        overdrive_holds_partner(state, ship, upgrade)
            ? tuning->offers.fusion_weight
            : tuning->offers.new_weight + ship->family_levels[kind->family] * tuning->offers.family_weight;
    return kind->traits & CARD_RARE ? percent_of(weight, tuning->offers.rare_percent) : weight;
}

bool overdrive_suits_the_day(const struct overdrive *state, enum upgrade upgrade)
{
    return !((upgrade == UPGRADE_DAREDEVIL && overdrive_has_twist(state, TWIST_NO_GRAZING)) ||
             (upgrade == UPGRADE_SPARE && overdrive_has_twist(state, TWIST_ONE_SHIP)) ||
             (upgrade == UPGRADE_FLAK && overdrive_has_twist(state, TWIST_CLAY_PIGEONS)) ||
             (upgrade == UPGRADE_SIEGE && overdrive_has_twist(state, TWIST_RUN_AND_GUN)));
}

/* 0 for one that cannot be offered. */
static int32_t weight_of(const struct overdrive *state, struct order order, enum upgrade upgrade)
{
    if (!overdrive_suits_the_day(state, upgrade))
        return 0;
    if (order.ship)
        return weight_for(state, order.ship, upgrade);
    int32_t takers = 0, weight = 0;
    EACH_SHIP (const struct ship, ship, state) {
        takers += overdrive_can_take(state, ship, upgrade);
        weight = max_of(weight, weight_for(state, ship, upgrade));
    }
    return takers < state->game.players ? takers : weight;
}

/* One that is not yet dealt, or NO_UPGRADE. Each pass gives up a part of the order. */
static enum upgrade draw_upgrade(struct overdrive *state, const bool dealt[MAX_UPGRADES], struct order order)
{
    enum { WHOLE_ORDER, FAMILY_ONLY, ANY_CARD, ANY_SHIP, PASSES };
    const struct overdrive_tuning *tuning = overdrive_tuning(state);
    enum upgrade chosen = NO_UPGRADE;
    for (int32_t pass = WHOLE_ORDER; pass < PASSES && chosen == NO_UPGRADE; pass++) {
        int32_t total = 0;
        order.ship = pass == ANY_SHIP ? NULL : order.ship;
        for (enum upgrade upgrade = 0; upgrade < tuning->upgrade_count; upgrade++) {
            const struct upgrade_kind *kind = &tuning->upgrades[upgrade];
            const bool fits =
                (pass > WHOLE_ORDER || (kind->traits & CARD_ATTACKS) == order.attacks) &&
                (pass > FAMILY_ONLY || order.family == FAMILIES || kind->family == order.family ||
                 (order.ship && overdrive_holds_partner(state, order.ship, upgrade)));
            const int32_t weight = dealt[upgrade] || !fits ? 0 : weight_of(state, order, upgrade);
            total += weight;
            if (weight > 0 && random_between(&state->offer_random, 1, total) <= weight)
                chosen = upgrade;
        }
    }
    return chosen;
}

/* One that attacks, one that does not, and either. But at first all attack, each from its own family. */
static struct order order_for(struct overdrive *state, int32_t card, int32_t first_family)
{
    const struct overdrive_tuning *tuning = overdrive_tuning(state);
    const bool opening = state->game.level == 1 && state->stage == 0;
    struct order order = {.family = FAMILIES};
    order.attacks = card == 0 || opening ||
                    (card == 2 && random_chance(&state->offer_random, tuning->offers.attack_chance));
    if (!tuning->offers.by_build)
        return order;
    order.ship = &state->ships[(card + state->stage) % state->game.players];
    if (overdrive_has_twist(state, TWIST_PURIST))
        order.family = overdrive_hull(state, order.ship)->stings.most > 0
                           ? FAMILY_GRAZE /* which its weak gun needs */
                           : (enum family)(state->game.daily % FAMILIES);
    else if (opening)
        order.family = (enum family)((first_family + card) % FAMILIES);
    return order;
}

/* A new card for one of the ship's first levels. False while it has room, or nothing to give up. */
static bool draw_trade(struct overdrive *state, const bool seen[MAX_UPGRADES], struct order order,
                       struct offer *offer)
{
    const struct overdrive_tuning *tuning = overdrive_tuning(state);
    if (!order.ship || overdrive_slots_used(order.ship) < overdrive_slots(state))
        return false;
    struct offer trade = {.trade = true};
    int32_t old_cards = 0, new_cards = 0;
    for (enum upgrade upgrade = 0; upgrade < FIRST_FUSION; upgrade++) {
        if (order.ship->build[upgrade] == 1 && random_between(&state->offer_random, 0, old_cards++) == 0)
            trade.replaces = upgrade;
        if (!seen[upgrade] && overdrive_can_trade_for(state, order.ship, upgrade) &&
            overdrive_suits_the_day(state, upgrade) &&
            (order.family == FAMILIES || tuning->upgrades[upgrade].family == order.family) &&
            random_between(&state->offer_random, 0, new_cards++) == 0)
            trade.upgrade = upgrade;
    }
    if (old_cards == 0 || new_cards == 0)
        return false;
    *offer = trade;
    return true;
}

static void lay_out(struct overdrive *state, int32_t slot, struct offer offer)
{
    const struct overdrive_tuning *tuning = overdrive_tuning(state);
    const struct actor body = {
        .at = {FIELD.centre.x + (slot - OFFER_COUNT / 2) * tuning->offers.gap, -tuning->offers.size},
        .size = {tuning->offers.size, tuning->offers.size}};
    offer.body = actor_born(&state->game, body);
    state->offers[slot] = offer;
}

bool overdrive_deal_offers(struct overdrive *state)
{
    const int32_t first = random_between(&state->offer_random, 0, OFFER_COUNT - 1);
    const int32_t first_family =
        overdrive_tuning(state)->offers.by_build ? random_between(&state->offer_random, 0, FAMILIES - 1) : 0;
    /* A reroll brings other cards, as far as there are any. */
    bool seen[MAX_UPGRADES] = {false}, dealt[MAX_UPGRADES] = {false};
    EACH (struct offer, offer, state->offers) {
        seen[offer->upgrade] = true;
        actor_remove(&offer->body);
    }
    for (int32_t card = 0; card < OFFER_COUNT; card++) {
        const struct order order = order_for(state, card, first_family);
        struct offer offer = {.trade = false};
        if (card < OFFER_COUNT - 1 || !draw_trade(state, seen, order, &offer))
            offer.upgrade = draw_upgrade(state, seen, order);
        if (offer.upgrade == NO_UPGRADE)
            offer.upgrade = draw_upgrade(state, dealt, order);
        if (offer.upgrade == NO_UPGRADE)
            break;
        seen[offer.upgrade] = dealt[offer.upgrade] = true;
        lay_out(state, (first + card) % OFFER_COUNT, offer);
    }
    overdrive_begin_choosing(state);
    return state->offers[first].body.id != 0;
}

void overdrive_outfit(struct overdrive *state, int32_t count)
{
    const bool dealt[MAX_UPGRADES] = {false};
    for (int32_t i = 0; i < count; i++) {
        const enum upgrade upgrade =
            draw_upgrade(state, dealt, (struct order){.attacks = i % 2 == 0, .family = FAMILIES});
        EACH_SHIP (struct ship, ship, state)
            if (overdrive_can_take(state, ship, upgrade))
                overdrive_give(state, ship, upgrade);
    }
}

void overdrive_give_heirloom(struct overdrive *state)
{
    const struct overdrive_tuning *tuning = overdrive_tuning(state);
    const int32_t fusion =
        random_between(&state->offer_random, FIRST_FUSION, (int32_t)tuning->upgrade_count - 1);
    EACH_SHIP (struct ship, ship, state) {
        for (int32_t card = 0; ship->build[fusion] == 0; card++)
            overdrive_give(state, ship, tuning->upgrades[fusion].of[card % 2]);
    }
}
