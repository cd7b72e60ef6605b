/* One card of an offer: its picture, its words, and the light that climbs while a ship stays under it. */
#include "modes/overdrive/draw/draw.h"
#include "modes/overdrive/rules/rules.h"

enum { CARD_WIDTH = 460, CARD_HEIGHT = 560 };

static const struct family_look {
    enum sprite_id card;
    enum ink bright, dim;
    const char *label;
} families[FAMILIES] = {
    [FAMILY_GUN] = {SPRITE_OVERDRIVE_CARD, INK_CYAN, INK_PINE, "GUN"},
    [FAMILY_HELPER] = {SPRITE_OVERDRIVE_CARD_HELPER, INK_LIME, INK_FOREST, "HELPER"},
    [FAMILY_GRAZE] = {SPRITE_OVERDRIVE_CARD_GRAZE, INK_PINK, INK_MAROON, "GRAZE"},
    [FAMILY_SPARK] = {SPRITE_OVERDRIVE_CARD_SPARK, INK_YELLOW, INK_OLIVE, "SPARK"},
};

enum ink overdrive_ink_of(const struct upgrade_kind *kind)
{
    return overdrive_is_fusion(kind) ? INK_LAVENDER : families[kind->family].bright;
}

struct vec overdrive_card_place(const struct overdrive *state, const struct offer *offer)
{
    return (struct vec){offer->body.at.x,
                        offer->body.at.y - overdrive_tuning(state)->offers.y + FIXED(CARD_Y)};
}

/* What the ships make of one card. */
struct interest {
    int32_t dwell; /* the longest */
    bool hovered, chosen;
    bool open;        /* a ship has yet to choose */
    bool second;      /* it is a second level, for whoever has or may take it */
    bool first;       /* likewise: of a pair, it may be both */
    uint32_t fusers;  /* a bit for each player for whom it would complete a fusion */
    uint32_t traders; /* likewise, for those who would lose an upgrade for it */
};

static struct interest interest_in(const struct overdrive *state, int32_t index)
{
    const enum upgrade upgrade = state->offers[index].upgrade;
    struct interest interest = {0};
    EACH_SHIP (const struct ship, ship, state) {
        const int32_t level = ship->upgrades[upgrade];
        const bool choosing = ship->chosen == NO_OFFER && ship->state != SHIP_OUT;
        interest.open |= choosing;
        interest.chosen |= ship->chosen == index;
        interest.second |= ship->chosen == index ? level > 1 : choosing && level > 0;
        interest.first |= ship->chosen == index ? level == 1 : choosing && level == 0;
        if (choosing && overdrive_completes(state, ship, upgrade) != NO_UPGRADE)
            interest.fusers |= 1U << (ship - state->ships);
        if (choosing && overdrive_trades(state, ship, &state->offers[index]))
            interest.traders |= 1U << (ship - state->ships);
        if (choosing && ship->hovered == index) {
            interest.hovered = true;
            interest.dwell = max_of(interest.dwell, ship->dwell);
        }
    }
    return interest;
}

static void draw_light(const struct overdrive *state, struct vec card, const struct family_look *look,
                       struct interest interest, struct scene *out)
{
    enum { HEIGHT = 330 }; /* it stays under the words */
    const struct overdrive_tuning *tuning = overdrive_tuning(state);
    const fixed reach = tuning->offers.reach, width = 2 * reach;
    /* It climbs again for the second of a pair to want the same card. */
    const int32_t dwell = interest.chosen && !interest.hovered ? tuning->offers.dwell_ticks : interest.dwell;
    const fixed height = scale(FIXED(HEIGHT), dwell, tuning->offers.dwell_ticks);
    /* Its dim ends part it from a neighbour of the same family. */
    scene_shape(out, LAYER_TERRAIN, SHAPE_RECT, floor_strip(card.x, width), look->dim);
    scene_shape(out, LAYER_TERRAIN, SHAPE_RECT, floor_strip(card.x, width - FIXED(60)),
                interest.hovered || interest.chosen ? INK_WHITE : look->bright);
    if (dwell == 0)
        return;
    const fixed middle = FIELD.size.y - height / 2;
    scene_shape(out, LAYER_BACKDROP, SHAPE_RECT, (struct box){{card.x, middle}, {width, height}}, look->dim);
    for (int32_t side = -1; side <= 1; side += 2) {
        const fixed x = card.x + side * (reach - FIXED(4));
        draw_line(out, LAYER_TERRAIN, (struct vec){x, FIELD.size.y}, (struct vec){x, FIELD.size.y - height},
                  look->bright);
    }
}

void overdrive_draw_card_lines(const struct overdrive *state, int32_t index, struct vec at,
                               enum shown_in shown, struct scene *out)
{
    const enum upgrade upgrade = state->offers[index].upgrade;
    const struct upgrade_kind *kind = &overdrive_tuning(state)->upgrades[upgrade];
    const struct interest interest = interest_in(state, index);
    const char *const *lines =
        interest.second && !interest.first && kind->levels > 1 ? kind->second_lines : kind->lines;
    /* Without room for both, a trade's lines and its price take turns. */
    const bool shows_price =
        interest.traders && (shown == SHOWN_ROOMY || blinks(state->act_ticks, SECONDS(2)));
    const int32_t count = shows_price && shown == SHOWN_CRAMPED ? 0 : (int32_t)COUNT_OF(kind->lines);
    /* The card over a ship stands out from its neighbours, whose words may come close. */
    const enum ink ink =
        interest.hovered || interest.chosen || shown == SHOWN_CRAMPED ? INK_WHITE : INK_SILVER;
    for (int32_t i = 0; i < count; i++) {
        const bool cost = (kind->traits & CARD_COSTS) && i == 1;
        struct item *line = draw_words(out, SHAPE_TEXT, at, cost ? INK_SALMON : ink, lines[i]);
        line->rows_down = 1 + i;
        line->shown = shown;
    }
    if (!shows_price)
        return;
    struct item *price = draw_words(out, SHAPE_TEXT, at, INK_SALMON, "Lose ");
    item_append_text(price, overdrive_tuning(state)->upgrades[state->offers[index].replaces].name);
    price->rows_down = 1 + count;
    price->shown = shown;
}

static struct item *draw_row(struct vec caption, int32_t row, enum ink ink, const char *text,
                             struct scene *out)
{
    struct item *item = draw_words(out, SHAPE_TEXT, caption, ink, text);
    item->rows_down = row;
    item->shown = SHOWN_ROOMY;
    return item;
}

/* What the fusion does, if the card would make it now. Otherwise its recipe, if that is begun or the card is
 * being looked at. */
static void draw_fusion(const struct overdrive *state, enum upgrade upgrade, struct interest interest,
                        struct vec caption, struct scene *out)
{
    const int32_t row = interest.traders ? 4 : 3;
    const struct upgrade_kind *kinds = overdrive_tuning(state)->upgrades;
    const enum upgrade fusion = overdrive_fusion_of(state, upgrade);
    if (fusion == NO_UPGRADE || !interest.open)
        return;
    if (interest.fusers) {
        item_append_text(draw_row(caption, row, INK_WHITE, "= ", out), kinds[fusion].name);
        for (int32_t i = 0; i < (int32_t)COUNT_OF(kinds->lines); i++)
            draw_row(caption, row + 1 + i, INK_LAVENDER, kinds[fusion].lines[i], out);
        return;
    }
    const enum upgrade other = overdrive_other_part(state, fusion, upgrade);
    const bool begun = overdrive_shared_level(state, other) > 0;
    if (!begun && !(interest.hovered && overdrive_suits_the_day(state, other)))
        return;
    const bool needs_level =
        !interest.second && !interest.traders && kinds[upgrade].levels > 1 && kinds[other].levels > 1;
    struct item *partner = draw_row(caption, row, begun ? INK_LAVENDER : INK_SILVER, "with ", out);
    item_append_text(partner, kinds[other].name);
    item_append_text(partner, needs_level ? " 2" : "");
    item_append_text(draw_row(caption, row + 1, partner->ink, "makes ", out), kinds[fusion].name);
}

/* Over the card: a fusion or a trade, or else its family, with a mark for each level that the ship has in
 * that. */
static void draw_label(const struct overdrive *state, const struct upgrade_kind *kind,
                       struct interest interest, struct vec at, struct scene *out)
{
    enum { MOST_MARKS = 9 };
    static const char *const owners[1 << MAX_PLAYERS] = {"", "P1 ", "P2 ", ""};
    const uint32_t players = interest.fusers != 0 ? interest.fusers : interest.traders;
    if (players != 0) {
        const char *whose = state->game.players == 1 ? "" : owners[players];
        const enum ink ink = !interest.fusers               ? INK_SALMON
                             : blinks(state->act_ticks, 20) ? INK_WHITE
                                                            : INK_LAVENDER;
        item_append_text(draw_words(out, SHAPE_TEXT, at, ink, whose), interest.fusers ? "FUSION!" : "TRADE");
        return;
    }
    struct item *label = draw_row(at, 0, families[kind->family].bright, families[kind->family].label, out);
    const int32_t levels = state->game.players == 1 ? state->ships[0].family_levels[kind->family] : 0;
    for (int32_t mark = 0; mark < min_of(levels, MOST_MARKS); mark++)
        item_append_text(label, mark == 0 ? " *" : "*");
}

void overdrive_draw_card(const struct overdrive *state, int32_t index, struct scene *out)
{
    const struct offer *offer = &state->offers[index];
    const struct upgrade_kind *kinds = overdrive_tuning(state)->upgrades, *kind = &kinds[offer->upgrade];
    const struct family_look *look = &families[kind->family];
    const struct interest interest = interest_in(state, index);
    const struct vec at = overdrive_card_place(state, offer), caption = vec_add(at, VEC(0, NAME_DROP));
    if (!interest.open && !interest.chosen)
        return;
    draw_light(state, at, look, interest, out);
    if (interest.chosen && !interest.open)
        draw_ring(out, at, FIXED(480 + 24 * (state->act_ticks % 20)), look->bright)->shown = SHOWN_LIVELY;
    /* The card that would fuse shows what it is and what it would become, by turns. */
    const bool turned = interest.fusers && !blinks(state->act_ticks, 45);
    const struct box room = {at, VEC(CARD_WIDTH, CARD_HEIGHT)};
    draw_framed(out, interest.chosen || turned ? SPRITE_OVERDRIVE_CARD_CHOSEN : look->card, look->card, room,
                0)
        ->shown = SHOWN_ROOMY;
    draw_framed(out, turned ? kinds[overdrive_fusion_of(state, offer->upgrade)].icon : kind->icon, look->card,
                room, 0)
        ->layer = LAYER_ACTORS;
    for (enum shown_in shown = SHOWN_ROOMY; shown <= SHOWN_CRAMPED; shown++) {
        const bool rare = (kind->traits & CARD_RARE) && !interest.second && shown == SHOWN_ROOMY;
        struct item *name =
            draw_words(out, SHAPE_TEXT, caption, rare ? INK_AMBER : look->bright, rare ? "RARE " : "");
        item_append_text(name, kind->name);
        item_append_text(name, (interest.second && !interest.first) || interest.traders ? " 2" : "");
        name->shown = shown;
    }
    overdrive_draw_card_lines(state, index, caption, SHOWN_ROOMY, out);
    draw_fusion(state, offer->upgrade, interest, caption, out);
    draw_label(state, kind, interest, vec_add(at, VEC(0, -NAME_DROP)), out);
}
