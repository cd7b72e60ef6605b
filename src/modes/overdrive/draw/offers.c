/* The three cards, and the light that climbs to one while a ship stays under it. */
#include "modes/overdrive/draw/draw.h"

enum { TWIST_TURN_TICKS = SECONDS(2), NAME_DROP = 290, ADVICE_Y = 420 };

/* High enough for their words to be clear of the ship and its shield, wherever the rules have them. */
static struct vec place_of(const struct overdrive *state, const struct offer *offer)
{
    enum { CARD_Y = 850 };
    return (struct vec){offer->body.at.x,
                        offer->body.at.y - overdrive_tuning(state)->offers.y + FIXED(CARD_Y)};
}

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
    bool first;  /* likewise: of a pair, it may be both */
};

static struct interest interest_in(const struct overdrive *state, int32_t index)
{
    struct interest interest = {0};
    EACH_SHIP (const struct ship, ship, state) {
        const int32_t level = ship->upgrades[state->offers[index].upgrade];
        const bool choosing = ship->chosen == NO_OFFER && ship->state != SHIP_OUT;
        interest.open |= choosing;
        interest.chosen |= ship->chosen == index;
        interest.second |= ship->chosen == index ? level > 1 : choosing && level > 0;
        interest.first |= ship->chosen == index ? level == 1 : choosing && level == 0;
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
    const struct overdrive_tuning *tuning = overdrive_tuning(state);
    const fixed reach = tuning->offers.reach, width = 2 * reach;
    /* It climbs again for the second of a pair to want the same card. */
    const int32_t dwell = interest.chosen && !interest.hovered ? tuning->offers.dwell_ticks : interest.dwell;
    const fixed height = scale(FIELD.size.y - card.y, dwell, tuning->offers.dwell_ticks);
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

static void draw_lines(const struct overdrive *state, int32_t index, struct vec at, int32_t first_row,
                       enum shown_in shown, struct scene *out)
{
    const enum upgrade upgrade = state->offers[index].upgrade;
    const struct upgrade_kind *kind = &overdrive_tuning(state)->upgrades[upgrade];
    const struct interest interest = interest_in(state, index);
    const char *const *lines =
        interest.second && !interest.first && kind->levels > 1 ? kind->second_lines : kind->lines;
    for (int32_t i = 0; i < (int32_t)COUNT_OF(kind->lines); i++) {
        const bool cost = kind->family == FAMILY_BARGAIN && i == 1;
        struct item *line = draw_words(out, SHAPE_TEXT, at, cost ? INK_SALMON : INK_WHITE, lines[i]);
        line->rows_down = first_row + i;
        line->shown = shown;
    }
}

static void draw_card(const struct overdrive *state, int32_t index, struct scene *out)
{
    const struct offer *offer = &state->offers[index];
    const struct upgrade_kind *kind = &overdrive_tuning(state)->upgrades[offer->upgrade];
    const struct family_look *look = &families[kind->family];
    const struct interest interest = interest_in(state, index);
    const struct vec at = place_of(state, offer);
    if (!interest.open && !interest.chosen)
        return;
    const struct vec caption = vec_add(at, VEC(0, NAME_DROP));

    draw_light(state, at, look, interest, out);
    if (interest.chosen && !interest.open)
        draw_ring(out, at, FIXED(480 + 24 * (state->act_ticks % 20)), look->bright)->shown = SHOWN_LIVELY;
    const bool bright = interest.hovered || interest.chosen;
    scene_sprite(out, LAYER_TERRAIN, bright ? SPRITE_OVERDRIVE_CARD_CHOSEN : look->card, at, 0)->shown =
        SHOWN_ROOMY;
    scene_sprite(out, LAYER_ACTORS, kind->icon, at, 0);
    for (enum shown_in shown = SHOWN_ROOMY; shown <= SHOWN_CRAMPED; shown++) {
        struct item *name = draw_words(out, SHAPE_TEXT, caption, look->bright, kind->name);
        name->shown = shown;
        name->rows_down = shown == SHOWN_CRAMPED; /* the picture is too large for that size */
    }
    draw_lines(state, index, caption, 1, SHOWN_ROOMY, out);
    if (interest.second)
        draw_words(out, SHAPE_TEXT, vec_add(at, VEC(0, -NAME_DROP)), look->bright, "LEVEL 2");
}

/* There is room for only one card's lines: those of the nearest to the first ship that is choosing. */
static void draw_nearest_lines(const struct overdrive *state, struct scene *out)
{
    EACH_SHIP (const struct ship, ship, state) {
        if (ship->chosen != NO_OFFER || ship->state == SHIP_OUT)
            continue;
        const int32_t index = clamp(scale(ship->body.at.x, OFFER_COUNT, FIELD.size.x), 0, OFFER_COUNT - 1);
        const struct offer *offer = &state->offers[index];
        const struct vec at = box_kept_inside((struct box){offer->body.at, VEC(700, 0)}, FIELD);
        draw_lines(state, index, (struct vec){at.x, place_of(state, offer).y + FIXED(NAME_DROP)}, 2,
                   SHOWN_CRAMPED, out);
        return;
    }
}

static struct item *draw_sentence(const char *words, struct vec at, enum ink ink, enum shown_in shown,
                                  struct scene *out)
{
    struct item *item = draw_advice_line(out, at, ink, words);
    item->shown = shown;
    return item;
}

static void draw_twist(const struct twist *twist, struct vec at, enum shown_in shown, struct scene *out)
{
    draw_words(out, SHAPE_TEXT, at, INK_AMBER, twist->name)->shown = shown;
    draw_sentence(twist->line, at, INK_SILVER, shown, out)->rows_down = 1;
}

static bool tells_twists(const struct overdrive *state)
{
    return state->game.daily != 0 && state->game.level == 1 && state->stage == 0;
}

/* Where there is room for only one, they take turns. */
static void draw_twists(const struct overdrive *state, struct scene *out)
{
    for (int32_t i = 0; i < TWISTS_PER_DAY; i++) {
        const struct twist *twist = &overdrive_tuning(state)->twists.list[state->twists[i]];
        draw_twist(twist, VEC(MIDDLE, 20 + 165 * i), SHOWN_ROOMY, out);
        if (state->act_ticks / TWIST_TURN_TICKS % TWISTS_PER_DAY == i)
            draw_twist(twist, VEC(MIDDLE, 20), SHOWN_CRAMPED, out);
    }
}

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

static void draw_advice(const struct overdrive *state, struct scene *out)
{
    const bool unmoved = overdrive_draw_prompts_to_move(state, out);
    const int32_t left = overdrive_tuning(state)->offers.ticks - state->act_ticks;
    if (!tells_twists(state))
        draw_words(out, SHAPE_BIG_TEXT, VEC(MIDDLE, ADVICE_Y - 230), INK_WHITE, "UPGRADE")->shown =
            SHOWN_ROOMY;
    for (enum shown_in shown = SHOWN_ROOMY; shown <= SHOWN_CRAMPED; shown++) {
        const struct vec at = VEC(MIDDLE, shown == SHOWN_ROOMY ? ADVICE_Y : ADVICE_Y - 40);
        if (left > COUNTED_TICKS) {
            draw_sentence(unmoved ? "Move left or right to choose" : "Stop under one to take it", at,
                          INK_CREAM, shown, out);
            continue;
        }
        struct item *count = draw_words(out, SHAPE_TEXT, at, INK_CREAM, "The nearest in ");
        count->shown = shown;
        item_append_number(count, 1 + max_of(0, left - 1) / SECONDS(1));
    }
}

void overdrive_draw_offers(const struct overdrive *state, struct scene *out)
{
    /* A band of black comes down with the cards, so that their words can be read against any sky. */
    const struct box band = {VEC(MIDDLE, 0), VEC(FIELD_WIDTH, 1100)};
    scene_shape(out, LAYER_BACKDROP, SHAPE_RECT, band, INK_BLACK)->at.y =
        place_of(state, &state->offers[0]).y + FIXED(160);
    for (int32_t i = 0; i < OFFER_COUNT; i++)
        draw_card(state, i, out);
    draw_nearest_lines(state, out);
    /* The cards fall through where these words go. */
    if (state->act_ticks < overdrive_tuning(state)->offers.fall_ticks)
        return;
    if (tells_twists(state))
        draw_twists(state, out);
    if (interest_in(state, 0).open)
        draw_advice(state, out);
    if (state->game.players > 1)
        overdrive_draw_choosers(state, out);
}
