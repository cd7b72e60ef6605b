/* A bonus stage's prize, which is most of a sector's points: what it is, and what has become of it. */
#include "modes/overdrive/draw/draw.h"
#include "modes/overdrive/rules/rules.h"

static int32_t escaped(const struct overdrive *state)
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
    const struct vec at = VEC(MIDDLE, state->act == ACT_TALLY ? HEADLINE_Y + 400 : TITLE_Y);
    const int32_t escapes = escaped(state);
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

void overdrive_draw_bonus_opening(const struct overdrive *state, struct scene *out)
{
    enum { RULES_TICKS = SECONDS(3) };
    if (state->act_ticks < TITLE_TICKS)
        draw_words(out, SHAPE_BIG_TEXT, VEC(MIDDLE, HEADLINE_Y), INK_LIME, "BONUS STAGE");
    if (state->act_ticks >= RULES_TICKS)
        return;
    const struct vec at = VEC(MIDDLE, HEADLINE_Y + 220);
    draw_caption(out, at, INK_CREAM, "Nothing shoots back");
    draw_advice_line(out, at, INK_LEMON, "Each escape halves the prize")->rows_down = 1;
}
