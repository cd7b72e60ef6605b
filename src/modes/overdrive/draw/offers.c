/* An offer: its cards, the build that they would join, and how to take one. */
#include "modes/overdrive/draw/draw.h"
#include "modes/overdrive/rules/rules.h"

enum { TURN_TICKS = SECONDS(2), TOP_Y = 20, HEADING_Y = 100, ADVICE_Y = 300 };

/* There is room for only one card's lines: those of the nearest to the first ship that is choosing. */
static void draw_nearest_lines(const struct overdrive *state, struct scene *out)
{
    EACH_SHIP (const struct ship, ship, state) {
        if (ship->chosen != NO_OFFER || ship->state == SHIP_OUT)
            continue;
        const int32_t index = clamp(scale(ship->body.at.x, OFFER_COUNT, FIELD.size.x), 0, OFFER_COUNT - 1);
        const struct offer *offer = &state->offers[index];
        const struct vec at = box_kept_inside((struct box){offer->body.at, VEC(700, 0)}, FIELD);
        if (offer->body.id != 0)
            overdrive_draw_card_lines(
                state, index, (struct vec){at.x, overdrive_card_place(state, offer).y + FIXED(NAME_DROP)},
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

static void draw_twist(const struct overdrive *state, int32_t index, struct vec at, enum shown_in shown,
                       struct scene *out)
{
    const struct twist *twist = &overdrive_tuning(state)->twists.list[state->twists[index]];
    draw_words(out, SHAPE_TEXT, at, INK_AMBER, twist->name)->shown = shown;
    draw_sentence(twist->line, at, INK_SILVER, shown, out)->rows_down = 1;
}

static bool tells_twists(const struct overdrive *state)
{
    return state->game.daily != 0 && state->game.level == 1 && state->stage == 0;
}

static void draw_twists(const struct overdrive *state, struct scene *out)
{
    for (int32_t i = 0; i < TWISTS_PER_DAY; i++)
        draw_twist(state, i, VEC(MIDDLE, TOP_Y + 165 * i), SHOWN_ROOMY, out);
}

static void draw_slots(const struct overdrive *state, struct scene *out)
{
    const int32_t used = overdrive_slots_used(state->ships), slots = overdrive_slots(state);
    struct item *line =
        draw_words(out, SHAPE_TEXT, VEC(MIDDLE, HEADING_Y), used == slots ? INK_SALMON : INK_SILVER, "");
    item_append_number(line, used);
    item_append_text(line, " of ");
    item_append_number(line, slots);
    item_append_text(line, " slots used");
}

static void draw_heading(const struct overdrive *state, struct scene *out)
{
    if (tells_twists(state))
        draw_twists(state, out);
    else if (state->game.players > 1)
        overdrive_draw_choosers(state, out);
    else if (overdrive_tuning(state)->offers.by_build)
        draw_slots(state, out);
    else
        draw_words(out, SHAPE_TEXT, VEC(MIDDLE, HEADING_Y), INK_WHITE, "UPGRADE")->shown = SHOWN_ROOMY;
}

static bool anyone_is_choosing(const struct overdrive *state)
{
    EACH_SHIP (const struct ship, ship, state)
        if (ship->chosen == NO_OFFER && ship->state != SHIP_OUT)
            EACH (const struct offer, offer, state->offers)
                if (overdrive_can_take_offer(state, ship, offer))
                    return true;
    return false;
}

/* The one that a chosen card has just made, or NULL. */
static const struct upgrade_kind *new_fusion(const struct overdrive *state)
{
    EACH_SHIP (const struct ship, ship, state) {
        const enum upgrade fusion = ship->chosen == NO_OFFER
                                        ? NO_UPGRADE
                                        : overdrive_fusion_of(state, state->offers[ship->chosen].upgrade);
        if (fusion != NO_UPGRADE && ship->build[fusion] > 0)
            return &overdrive_tuning(state)->upgrades[fusion];
    }
    return NULL;
}

/* Its two parts fly together, and it is there in their place. */
void overdrive_draw_fusing(const struct overdrive *state, const struct upgrade_kind *fusion,
                           int32_t ticks_left, struct scene *out)
{
    enum { SHOWN_TICKS = 66, STEP = 22, Y = 700 };
    const struct upgrade_kind *kinds = overdrive_tuning(state)->upgrades;
    const int32_t apart = ticks_left - SHOWN_TICKS;
    if (apart > 0) {
        for (int32_t i = 0; i < (int32_t)COUNT_OF(fusion->of); i++)
            scene_sprite(out, LAYER_ACTORS, kinds[fusion->of[i]].icon,
                         VEC(MIDDLE + (2 * i - 1) * STEP * apart, Y), 0);
        return;
    }
    draw_ring(out, VEC(MIDDLE, Y), FIXED(min_of(520, -3 * STEP * apart)), INK_LAVENDER);
    scene_sprite(out, LAYER_ACTORS, fusion->icon, VEC(MIDDLE, Y), 0);
    draw_words(out, SHAPE_BIG_TEXT, VEC(MIDDLE, Y + 450), INK_WHITE, fusion->name);
    for (int32_t i = 0; i < (int32_t)COUNT_OF(fusion->lines); i++)
        draw_words(out, SHAPE_TEXT, VEC(MIDDLE, Y + 680), INK_LAVENDER, fusion->lines[i])->rows_down = i;
}

/* At a run's first cards, what is unusual about it, or NULL. */
static const char *hint_of_run(const struct overdrive *state)
{
    const struct overdrive_tuning *tuning = overdrive_tuning(state);
    if (state->game.level > 1 || state->stage > 0 || !tuning->heat)
        return NULL;
    if (state->game.difficulty == DIFFICULTY_SURVIVAL)
        return "Survival never ends, and keeps getting harder";
    return state->game.ships[0] == HULL_COMET ? NULL : tuning->variants.ships[state->game.ships[0]].line;
}

/* A pair's tags and a day's twists take the rows that it usually has. */
static struct vec place_of_advice(const struct overdrive *state, enum shown_in shown)
{
    if (state->game.players == 1 && !tells_twists(state))
        return VEC(MIDDLE, ADVICE_Y);
    return VEC(MIDDLE, shown == SHOWN_CRAMPED ? TOP_Y : tells_twists(state) ? ADVICE_Y + 100 : HEADING_Y);
}

/* On a small screen it takes turns with the twists. */
static void draw_advice(const struct overdrive *state, struct scene *out)
{
    const bool unmoved = overdrive_draw_prompts_to_move(state, out);
    const int32_t turn = state->act_ticks / TURN_TICKS;
    const char *hint = turn % 2 != 0 ? hint_of_run(state) : NULL;
    const char *advice = unmoved ? "Move left or right to choose" : "Stop under a card to take it";
    for (enum shown_in shown = SHOWN_ROOMY; shown <= SHOWN_CRAMPED; shown++) {
        const struct vec at = place_of_advice(state, shown);
        const bool has_two_rows = shown == SHOWN_ROOMY || state->game.players == 1;
        if (overdrive_draw_time_left(state, at, shown, out))
            continue;
        if (shown == SHOWN_CRAMPED && tells_twists(state) && turn % (TWISTS_PER_DAY + 1) < TWISTS_PER_DAY)
            draw_twist(state, turn % (TWISTS_PER_DAY + 1), at, shown, out);
        else
            draw_sentence(hint && has_two_rows ? hint : advice, at, INK_CREAM, shown, out);
    }
}

void overdrive_draw_offers(const struct overdrive *state, struct scene *out)
{
    /* Black comes down with the cards, so that their words can be read against any sky. */
    enum { BELOW_CARDS = 860 };
    const struct upgrade_kind *fusion = anyone_is_choosing(state) ? NULL : new_fusion(state);
    fixed foot = 0;
    EACH (const struct offer, offer, state->offers)
        foot = overdrive_card_place(state, offer).y + FIXED(BELOW_CARDS);
    scene_shape(out, LAYER_BACKDROP, SHAPE_RECT, box_from_corner(VEC(0, 0), (struct vec){FIELD.size.x, foot}),
                INK_BLACK);
    if (fusion) {
        overdrive_draw_fusing(state, fusion, state->offer_linger, out);
        return;
    }
    EACH (const struct offer, offer, state->offers)
        overdrive_draw_card(state, (int32_t)(offer - state->offers), out);
    draw_nearest_lines(state, out);
    /* The cards fall through where these words go. */
    if (state->act_ticks < overdrive_tuning(state)->offers.fall_ticks)
        return;
    draw_heading(state, out);
    if (anyone_is_choosing(state))
        draw_advice(state, out);
}
