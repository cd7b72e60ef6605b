/* The two gates: the view through each, what waits there, and what it gives. */
#include "modes/overdrive/draw/draw.h"

enum { WORDS_DROP = 530, LIGHT_Y = 1600 };

static const struct view {
    enum sprite_id picture;
    enum ink ink;
} views[SECTOR_COUNT] = {
    [SECTOR_RINGS] = {SPRITE_OVERDRIVE_VIEW_RINGS, INK_ORANGE},
    [SECTOR_NEBULA] = {SPRITE_OVERDRIVE_VIEW_NEBULA, INK_LAVENDER},
    [SECTOR_FORGE] = {SPRITE_OVERDRIVE_VIEW_FORGE, INK_SALMON},
    [SECTOR_GLACIER] = {SPRITE_OVERDRIVE_VIEW_GLACIER, INK_SKY},
    [SECTOR_GARDEN] = {SPRITE_OVERDRIVE_VIEW_GARDEN, INK_LIME},
    [SECTOR_ECLIPSE] = {SPRITE_OVERDRIVE_VIEW_ECLIPSE, INK_AMBER},
};

static struct item *draw_boon(const struct overdrive *state, const struct gate *gate, struct vec at,
                              struct scene *out)
{
    struct item *words = draw_words(out, SHAPE_TEXT, at, INK_LEMON, "+");
    if (gate->boon == BOON_BOUNTY) {
        item_append_number(words, overdrive_routes(state)->gates.bounty_percent);
        item_append_text(words, "% points");
    } else {
        item_append_text(words, "1 ");
        item_append_text(words, gate->boon == BOON_SHIP ? "ship" : family_name((enum family)gate->family));
        item_append_text(words, gate->boon == BOON_SHIP ? "" : " card");
    }
    return words;
}

static void draw_sign(const struct overdrive *state, const struct gate *gate, struct scene *out)
{
    const struct overdrive_sector *sector = &overdrive_tuning(state)->sectors[gate->sector];
    const struct vec at = vec_add(gate->body.at, VEC(0, WORDS_DROP));
    draw_words(out, SHAPE_TEXT, at, views[gate->sector].ink, sector->name)->shown = SHOWN_ROOMY;
    draw_words(out, SHAPE_TEXT, at, views[gate->sector].ink, sector->label)->shown = SHOWN_CRAMPED;
    struct item *trait = draw_words(out, SHAPE_TEXT, at, INK_SILVER, sector->trait);
    trait->rows_down = 1;
    trait->shown = SHOWN_ROOMY;
    for (enum shown_in shown = SHOWN_ROOMY; shown <= SHOWN_CRAMPED; shown++) {
        struct item *boon = draw_boon(state, gate, at, out);
        boon->rows_down = shown == SHOWN_ROOMY ? 2 : 1;
        boon->shown = shown;
    }
}

static void draw_arch(const struct gate *gate, struct vec at, bool bright, int32_t clock, struct scene *out)
{
    scene_sprite(out, LAYER_TERRAIN, views[gate->sector].picture, at, clock);
    scene_sprite(out, LAYER_TERRAIN, bright ? SPRITE_OVERDRIVE_GATE_CHOSEN : SPRITE_OVERDRIVE_GATE, at,
                 clock);
}

/* The floor under it fills from the middle while a ship stays there. */
static void draw_open_gate(const struct overdrive *state, int32_t index, struct scene *out)
{
    const struct gate *gate = &state->route.gates[index];
    const fixed width = 2 * overdrive_routes(state)->gates.reach;
    int32_t dwell = -1;
    EACH_SHIP (const struct ship, ship, state)
        if (ship->hovered == index && ship->state != SHIP_OUT)
            dwell = max_of(dwell, ship->dwell);
    scene_shape(out, LAYER_TERRAIN, SHAPE_RECT, floor_strip(gate->body.at.x, width), views[gate->sector].ink);
    if (dwell > 0) {
        const fixed filled = scale(width, dwell, overdrive_tuning(state)->offers.dwell_ticks);
        const fixed top = FIXED(LIGHT_Y);
        scene_shape(out, LAYER_BACKDROP, SHAPE_RECT,
                    (struct box){{gate->body.at.x, (top + FIELD.size.y) / 2}, {filled, FIELD.size.y - top}},
                    INK_BLUE_3);
        scene_shape(out, LAYER_TERRAIN, SHAPE_RECT, floor_strip(gate->body.at.x, filled), INK_WHITE);
    }
    draw_arch(gate, gate->body.at, dwell >= 0, state->act_ticks, out);
    draw_sign(state, gate, out);
}

/* It comes down over the ships, faster and faster. */
static void draw_passing(const struct overdrive *state, struct scene *out)
{
    const struct gate *gate = &state->route.taken;
    const int32_t ticks = state->route.passing, length = overdrive_routes(state)->gates.passing_ticks;
    const struct vec at = {gate->body.at.x, gate->body.at.y + scale(FIELD.size.y - gate->body.size.y / 2,
                                                                    ticks * ticks, length * length)};
    draw_ring(out, at, FIXED(700 + 50 * ticks), views[gate->sector].ink)->shown = SHOWN_LIVELY;
    draw_arch(gate, at, true, state->act_ticks, out);
}

void overdrive_draw_gates(const struct overdrive *state, struct scene *out)
{
    enum { ADVICE_Y = 100 };
    if (state->route.taken.body.id != 0) {
        draw_passing(state, out);
        return;
    }
    for (int32_t i = 0; i < GATE_COUNT; i++)
        draw_open_gate(state, i, out);
    if (state->act_ticks < overdrive_tuning(state)->offers.fall_ticks)
        return;
    const int32_t left = overdrive_tuning(state)->offers.ticks - state->act_ticks;
    struct item *advice = draw_words(out, SHAPE_TEXT, VEC(MIDDLE, ADVICE_Y), INK_WHITE,
                                     left > COUNTED_TICKS ? "Fly under a gate" : "The nearest in ");
    if (left <= COUNTED_TICKS)
        item_append_number(advice, 1 + max_of(0, left - 1) / SECONDS(1));
    overdrive_draw_prompts_to_move(state, out);
}
