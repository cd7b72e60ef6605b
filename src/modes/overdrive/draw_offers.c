/* The three cards, and the light that climbs to one while a ship stays under it. */
#include "modes/overdrive/draw.h"

enum { COUNTED_TICKS = SECONDS(5), NAME_DROP = 290, ADVICE_Y = 900 };

static const enum sprite_id icons[UPGRADE_COUNT] = {
#define ICON(name) [UPGRADE_##name] = SPRITE_OVERDRIVE_ICON_##name
    ICON(TWIN),    ICON(SPREAD),  ICON(RAPID),     ICON(PIERCE),    ICON(GUIDED), ICON(RICOCHET),
    ICON(BEAM),    ICON(BLAST),   ICON(DRONE),     ICON(SHIELD),    ICON(MAGNET), ICON(FLAK),
    ICON(SPARE),   ICON(BATTERY), ICON(DAREDEVIL), ICON(AFTERBURN), ICON(NOVA),   ICON(FUSE),
    ICON(FURNACE), ICON(GREED),   ICON(REDLINE),
#undef ICON
};

static const struct family_look {
    enum sprite_id card;
    enum ink bright, dim;
} families[] = {
    [FAMILY_GUN] = {SPRITE_OVERDRIVE_CARD, INK_CYAN, INK_PINE},
    [FAMILY_HELPER] = {SPRITE_OVERDRIVE_CARD_HELPER, INK_LIME, INK_FOREST},
    [FAMILY_ENERGY] = {SPRITE_OVERDRIVE_CARD_ENERGY, INK_YELLOW, INK_OLIVE},
    [FAMILY_BARGAIN] = {SPRITE_OVERDRIVE_CARD_BARGAIN, INK_SALMON, INK_MAROON},
};

/* What the ships make of one card. */
struct interest {
    int32_t dwell; /* the longest */
    bool hovered, chosen;
    bool open;   /* a ship has yet to choose */
    bool second; /* it is a second level, for whoever has or may take it */
};

static struct interest interest_in(const struct overdrive *state, int32_t index)
{
    struct interest interest = {0};
    EACH_SHIP(const struct ship, ship, state)
    {
        const int32_t level = ship->upgrades[state->offers[index].upgrade];
        const bool choosing = ship->chosen == NO_OFFER && ship->state != SHIP_OUT;
        interest.open |= choosing;
        interest.chosen |= ship->chosen == index;
        interest.second |= ship->chosen == index ? level > 1 : choosing && level > 0;
        if (choosing && ship->hovered == index) {
            interest.hovered = true;
            interest.dwell = max_of(interest.dwell, ship->dwell);
        }
    }
    return interest;
}

static void draw_light(struct vec card, const struct family_look *look, struct interest interest,
                       struct scene *out)
{
    const fixed width = FIXED(2 * OFFER_REACH);
    const int32_t dwell = interest.chosen ? DWELL_TICKS : interest.dwell;
    const fixed height = scale(FIELD.size.y - card.y, dwell, DWELL_TICKS);
    struct box pad = floor_strip(card.x, width);
    pad.centre.y -= pad.size.y;
    scene_shape(out, LAYER_TERRAIN, SHAPE_RECT, pad,
                interest.hovered || interest.chosen ? INK_WHITE : look->bright);
    if (dwell == 0)
        return;
    const fixed middle = FIELD.size.y - height / 2;
    scene_shape(out, LAYER_BACKDROP, SHAPE_RECT, (struct box){{card.x, middle}, {width, height}}, look->dim);
    for (int32_t side = -1; side <= 1; side += 2) {
        const fixed x = card.x + side * FIXED(236);
        draw_line(out, LAYER_TERRAIN, (struct vec){x, FIELD.size.y}, (struct vec){x, FIELD.size.y - height},
                  look->bright);
    }
}

static void draw_lines(const struct upgrade_kind *kind, struct vec at, int32_t first_row, enum shown_in shown,
                       struct scene *out)
{
    for (int32_t i = 0; i < (int32_t)COUNT_OF(kind->lines); i++) {
        const bool cost = kind->family == FAMILY_BARGAIN && i == 1;
        struct item *line = draw_words(out, SHAPE_TEXT, at, cost ? INK_SALMON : INK_WHITE, kind->lines[i]);
        line->rows_down = first_row + i;
        line->shown = shown;
    }
}

static void draw_card(const struct overdrive *state, int32_t index, struct scene *out)
{
    const struct offer *offer = &state->offers[index];
    const struct upgrade_kind *kind = &overdrive_upgrades[offer->upgrade];
    const struct family_look *look = &families[kind->family];
    const struct interest interest = interest_in(state, index);
    const struct vec at = offer->body.at;
    if (!interest.open && !interest.chosen)
        return;
    const struct vec caption = vec_add(at, VEC(0, NAME_DROP));

    draw_light(at, look, interest, out);
    const bool bright = interest.hovered || interest.chosen;
    scene_sprite(out, LAYER_TERRAIN, bright ? SPRITE_OVERDRIVE_CARD_CHOSEN : look->card, at, 0)->shown =
        SHOWN_ROOMY;
    scene_sprite(out, LAYER_ACTORS, icons[offer->upgrade], at, 0);
    for (enum shown_in shown = SHOWN_ROOMY; shown <= SHOWN_CRAMPED; shown++) {
        struct item *name = draw_words(out, SHAPE_TEXT, caption, look->bright, kind->name);
        name->shown = shown;
        name->rows_down = shown == SHOWN_CRAMPED; /* the picture is too large for that size */
    }
    draw_lines(kind, caption, 1, SHOWN_ROOMY, out);
    if (interest.second)
        draw_words(out, SHAPE_TEXT, vec_add(at, VEC(0, -NAME_DROP)), look->bright, "LEVEL 2");
    if (interest.chosen)
        draw_ring(out, at, FIXED(480 + 24 * (state->act_ticks % 20)), look->bright)->shown = SHOWN_LIVELY;
}

/* There is room for only one card's lines: those of the nearest to the first ship that is choosing. */
static void draw_nearest_lines(const struct overdrive *state, struct scene *out)
{
    EACH_SHIP(const struct ship, ship, state)
    {
        if (ship->chosen != NO_OFFER || ship->state == SHIP_OUT)
            continue;
        const struct offer *offer =
            &state->offers[clamp(scale(ship->body.at.x, OFFER_COUNT, FIELD.size.x), 0, OFFER_COUNT - 1)];
        const struct vec at = box_kept_inside((struct box){offer->body.at, VEC(700, 0)}, FIELD);
        draw_lines(&overdrive_upgrades[offer->upgrade],
                   (struct vec){at.x, offer->body.at.y - FIXED(NAME_DROP)}, -2, SHOWN_CRAMPED, out);
        return;
    }
}

static void draw_twists(const struct overdrive *state, struct scene *out)
{
    for (int32_t i = 0; i < TWISTS_PER_DAY; i++) {
        const struct twist *twist = &overdrive_twists[state->twists[i]];
        const struct vec at = VEC(MIDDLE, 20 + 260 * i);
        draw_words(out, SHAPE_TEXT, at, INK_AMBER, twist->name)->shown = SHOWN_ROOMY;
        struct item *line = draw_words(out, SHAPE_PARAGRAPH, at, INK_SILVER, "");
        line->words = twist->line;
        line->size = FIELD.size;
        line->rows_down = 1;
        line->shown = SHOWN_ROOMY;
    }
}

void overdrive_draw_offers(const struct overdrive *state, struct scene *out)
{
    /* A band of black comes down with the cards, so that their words can be read against any sky. */
    const struct box band = {VEC(MIDDLE, 0), VEC(FIELD_WIDTH, 1100)};
    scene_shape(out, LAYER_BACKDROP, SHAPE_RECT, band, INK_BLACK)->at.y =
        state->offers[0].body.at.y + FIXED(160);
    for (int32_t i = 0; i < OFFER_COUNT; i++)
        draw_card(state, i, out);
    draw_nearest_lines(state, out);
    if (state->game.daily != 0 && state->game.level == 1 && state->stage == 0)
        draw_twists(state, out);
    if (!interest_in(state, 0).open)
        return;
    draw_words(out, SHAPE_BIG_TEXT, VEC(MIDDLE, ADVICE_Y - 270), INK_WHITE, "UPGRADE")->shown = SHOWN_ROOMY;
    const int32_t left = OFFER_TICKS - state->act_ticks;
    const char *advice = left > COUNTED_TICKS ? "Fly under one and stay" : "The nearest in ";
    for (enum shown_in shown = SHOWN_ROOMY; shown <= SHOWN_CRAMPED; shown++) {
        struct item *item = draw_words(
            out, SHAPE_TEXT, VEC(MIDDLE, shown == SHOWN_ROOMY ? ADVICE_Y - 70 : 460), INK_CREAM, advice);
        item->shown = shown;
        if (left <= COUNTED_TICKS)
            item_append_number(item, 1 + max_of(0, left - 1) / SECONDS(1));
    }
}
