/* What an offer says to those who choose: how each of a pair stands. */
#include "modes/overdrive/draw/draw.h"
#include "modes/overdrive/rules/rules.h"

/* A pair may be offered what only one of them can take. */
static const char *state_of(const struct overdrive *state, const struct ship *ship)
{
    const struct overdrive_tuning *tuning = overdrive_tuning(state);
    EACH (const struct offer, offer, state->offers)
        if (magnitude(offer->body.at.x - ship->body.at.x) < tuning->offers.reach &&
            !overdrive_can_take(state, ship, offer->upgrade))
            return ship->upgrades[offer->upgrade] > 0 ? " has it" : " is full";
    return " to pick";
}

static struct item *draw_tag(const struct overdrive *state, int32_t player, struct vec at, struct scene *out)
{
    const struct ship *ship = &state->ships[player];
    struct item *tag =
        scene_text(out, SHAPE_TEXT, at, player == 0 ? INK_CYAN : INK_LIME, player == 0 ? "P1" : "P2");
    item_append_text(tag, ship->chosen != NO_OFFER ? " ready" : state_of(state, ship));
    return tag;
}

/* Beside each ship, away from the other unless a wall is there. Without room, under the advice. */
void overdrive_draw_choosers(const struct overdrive *state, struct scene *out)
{
    enum { APART = 290, NEAR_WALL = 440, CRAMPED_Y = 380 };
    for (int32_t player = 0; player < MAX_PLAYERS; player++) {
        if (state->ships[player].state == SHIP_OUT)
            continue;
        const struct vec at = state->ships[player].body.at;
        const bool rightmost = at.x - player >= state->ships[1 - player].body.at.x;
        const bool right = at.x < FIXED(NEAR_WALL) || (rightmost && at.x <= FIXED(FIELD_WIDTH - NEAR_WALL));
        struct item *tag = draw_tag(state, player, vec_add(at, VEC(right ? APART : -APART, 0)), out);
        tag->rows_down = -player;
        tag->shown = SHOWN_ROOMY;
        tag = draw_tag(state, player, VEC(MIDDLE + (1 - 2 * player) * APART, CRAMPED_Y), out);
        tag->rows_down = 1;
        tag->shown = SHOWN_CRAMPED;
    }
}
