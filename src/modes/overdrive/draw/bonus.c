/* A bonus stage's prize: what it is, and what has become of it. */
#include "modes/overdrive/draw/draw.h"
#include "modes/overdrive/rules/rules.h"

int32_t overdrive_escapes(const struct overdrive *state)
{
    int32_t count = -state->wave.kills;
    for (size_t i = 0; i < COUNT_OF(state->wave.squads); i++)
        count += state->wave.squads[i].size;
    EACH (const struct alien, alien, state->aliens)
        count -= alien->squad != NO_SQUAD;
    return max_of(0, count);
}

void overdrive_draw_prize(const struct overdrive *state, struct scene *out)
{
    const struct vec at = VEC(MIDDLE, HEADLINE_Y + 400);
    const int32_t escapes = overdrive_escapes(state);
    const int32_t prize = overdrive_prize(state, escapes);
    struct item *first = draw_caption(out, at, escapes == 0 ? INK_LEMON : INK_AMBER, "PRIZE ");
    item_append_number(first, prize);
    struct item *second = draw_caption(out, at, escapes == 0 ? INK_LIME : INK_SALMON, "");
    second->rows_down = 1;
    if (escapes > 0) {
        item_append_number(second, escapes);
        item_append_text(second, " got away");
    } else {
        item_append_number(second, state->wave.kills);
        item_append_text(second, " of ");
        item_append_number(second, state->wave.total);
    }
}
