/* What is said to those who choose a card or a gate: to move, the time left, and which of a pair is which. */
#include "modes/overdrive/draw/draw.h"
#include "modes/overdrive/rules/rules.h"

/* Standing still chooses nothing, so a ship that has not moved is told to. Returns whether one has not. */
bool overdrive_draw_prompts_to_move(const struct overdrive *state, struct scene *out)
{
    bool any = false;
    EACH_SHIP (const struct ship, ship, state) {
        if (ship->stirred || ship->chosen != NO_OFFER || ship->state == SHIP_OUT)
            continue;
        any = true;
        draw_pointers(out, (struct vec){ship->body.at.x, FIXED(SHIP_Y - 20)},
                      FIXED(blinks(state->act_ticks, 20) ? 170 : 210), 1);
    }
    return any;
}

bool overdrive_draw_time_left(const struct overdrive *state, struct vec at, enum shown_in shown,
                              struct scene *out)
{
    enum { COUNTED_TICKS = SECONDS(5) };
    const int32_t left = overdrive_tuning(state)->offers.ticks - state->act_ticks;
    if (left > COUNTED_TICKS)
        return false;
    struct item *count = draw_words(out, SHAPE_TEXT, at, INK_CREAM, "Choose within ");
    count->shown = shown;
    item_append_number(count, 1 + max_of(0, left - 1) / SECONDS(1));
    item_append_text(count, " s");
    return true;
}

/* A pair may be offered what only one of them can take. */
static const char *state_of(const struct overdrive *state, const struct ship *ship)
{
    const struct overdrive_tuning *tuning = overdrive_tuning(state);
    if (ship->chosen != NO_OFFER)
        return " ready";
    EACH (const struct offer, offer, state->offers)
        if (magnitude(offer->body.at.x - ship->body.at.x) < tuning->offers.reach &&
            !overdrive_can_take_offer(state, ship, offer))
            return ship->upgrades[offer->upgrade] > 0 ? " has it" : " is full";
    return "";
}

static struct item *draw_tag(int32_t player, struct vec at, const char *remark, struct scene *out)
{
    struct item *tag =
        draw_words(out, SHAPE_TEXT, at, player == 0 ? INK_CYAN : INK_LIME, player == 0 ? "[P1" : "[P2");
    item_append_text(tag, remark);
    item_append_text(tag, "]");
    return tag;
}

/* Over the cards, each in a row of its own. A tag follows its ship, and then stays at the card that it took.
 */
void overdrive_draw_choosers(const struct overdrive *state, struct scene *out)
{
    enum { NEAREST_WALL = 270 };
    for (int32_t player = 0; player < MAX_PLAYERS; player++) {
        const struct ship *ship = &state->ships[player];
        if (ship->state == SHIP_OUT)
            continue;
        const fixed x = ship->chosen != NO_OFFER ? state->offers[ship->chosen].body.at.x : ship->body.at.x;
        const struct vec at = {clamp(x, FIXED(NEAREST_WALL), FIXED(FIELD_WIDTH - NEAREST_WALL)),
                               FIXED(CARD_Y - NAME_DROP)};
        draw_tag(player, at, state_of(state, ship), out)->rows_down = player - MAX_PLAYERS;
    }
}

/* Over the ships, while nothing is fighting. Ships that are close share the space. */
void overdrive_draw_name_tags(const struct overdrive *state, struct scene *out)
{
    enum { TAG_Y = SHIP_Y - 290, TAG_WIDTH = 140 };
    const fixed first = state->ships[0].body.at.x, second = state->ships[1].body.at.x;
    const fixed push = max_of(0, FIXED(TAG_WIDTH) - magnitude(first - second)) / 2;
    for (int32_t player = 0; player < MAX_PLAYERS; player++) {
        const bool rightmost = (first >= second) == (player == 0);
        const fixed x = state->ships[player].body.at.x + (rightmost ? push : -push);
        if (state->ships[player].state == SHIP_FLYING)
            draw_tag(player, (struct vec){x, FIXED(TAG_Y)}, "", out)->shown = SHOWN_ROOMY;
    }
}
