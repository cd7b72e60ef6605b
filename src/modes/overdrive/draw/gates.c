/* The two gates: the view through each, what waits there, and what it gives. */
#include "modes/overdrive/draw/draw.h"

enum { ARCH_WIDTH = 700, ARCH_HEIGHT = 940, WORDS_DROP = 520, LIGHT_Y = 1640 };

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

/* The rows of words under a gate, in one of the two views. */
struct sign {
    struct scene *scene;
    struct vec at;
    enum shown_in shown;
    int32_t rows;
};

static struct item *add_row(struct sign *sign, enum ink ink, const char *text)
{
    struct item *row = draw_words(sign->scene, SHAPE_TEXT, sign->at, ink, text);
    row->shown = sign->shown;
    row->rows_down = sign->rows++;
    return row;
}

static void add_boon(const struct overdrive *state, const struct gate *gate, struct sign *sign)
{
    const struct upgrade_kind *kinds = overdrive_tuning(state)->upgrades;
    if (gate->boon == BOON_SHIP) {
        add_row(sign, INK_LEMON, "+1 ship");
        add_row(sign, INK_SALMON, "but more bombs");
    } else if (gate->boon == BOON_BOUNTY) {
        struct item *row = add_row(sign, INK_LEMON, "+");
        item_append_number(row, overdrive_routes(state)->gates.bounty_percent);
        item_append_text(row, "% points");
        add_row(sign, INK_LEMON, "in this sector");
    } else {
        item_append_text(add_row(sign, INK_LEMON, "Get "), kinds[gate->upgrade].name);
        if (gate->fusion != NO_UPGRADE)
            item_append_text(add_row(sign, INK_LAVENDER, "makes "), kinds[gate->fusion].name);
        else
            add_row(sign, INK_LEMON,
                    overdrive_shared_level(state, gate->upgrade) > 0 ? "at its next level" : "a new upgrade");
    }
}

static void draw_sign(const struct overdrive *state, const struct gate *gate, struct scene *out)
{
    const struct overdrive_tuning *tuning = overdrive_tuning(state);
    const struct overdrive_sector *sector = &tuning->sectors[gate->sector];
    for (enum shown_in shown = SHOWN_ROOMY; shown <= SHOWN_CRAMPED; shown++) {
        struct sign sign = {.scene = out, .at = vec_add(gate->body.at, VEC(0, WORDS_DROP)), .shown = shown};
        add_row(&sign, views[gate->sector].ink, shown == SHOWN_ROOMY ? sector->name : sector->label);
        if (shown == SHOWN_ROOMY) {
            add_row(&sign, INK_SILVER, sector->trait);
            item_append_text(add_row(&sign, INK_SILVER, "Boss: "), tuning->bosses[sector->boss].name);
        }
        add_boon(state, gate, &sign);
    }
}

static void draw_arch(const struct gate *gate, struct vec at, bool bright, int32_t clock, struct scene *out)
{
    const struct box room = {at, VEC(ARCH_WIDTH, ARCH_HEIGHT)};
    draw_framed(out, views[gate->sector].picture, SPRITE_OVERDRIVE_GATE, room, clock);
    draw_framed(out, bright ? SPRITE_OVERDRIVE_GATE_CHOSEN : SPRITE_OVERDRIVE_GATE, SPRITE_OVERDRIVE_GATE,
                room, clock);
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

/* It comes down over the ships, faster and faster. A fusion that it has made is shown afterwards. */
static void draw_passing(const struct overdrive *state, struct scene *out)
{
    const struct gate *gate = &state->route.taken;
    const int32_t ticks = state->route.passing, length = overdrive_routes(state)->gates.passing_ticks;
    const struct vec at = {gate->body.at.x, gate->body.at.y + scale(FIELD.size.y - gate->body.size.y / 2,
                                                                    ticks * ticks, length * length)};
    if (ticks >= length) {
        overdrive_draw_fusing(state, &overdrive_tuning(state)->upgrades[gate->fusion],
                              length + overdrive_routes(state)->gates.fusing_ticks - ticks, out);
        return;
    }
    draw_ring(out, at, FIXED(700 + 50 * ticks), views[gate->sector].ink)->shown = SHOWN_LIVELY;
    draw_arch(gate, at, true, state->act_ticks, out);
}

void overdrive_draw_gates(const struct overdrive *state, struct scene *out)
{
    enum { ADVICE_Y = 40 };
    if (state->route.taken.body.id != 0) {
        draw_passing(state, out);
        return;
    }
    for (int32_t i = 0; i < GATE_COUNT; i++)
        draw_open_gate(state, i, out);
    if (state->act_ticks < overdrive_tuning(state)->offers.fall_ticks)
        return;
    if (!overdrive_draw_time_left(state, VEC(MIDDLE, ADVICE_Y), SHOWN_ALWAYS, out))
        draw_words(out, SHAPE_TEXT, VEC(MIDDLE, ADVICE_Y), INK_WHITE, "Fly under a gate");
    overdrive_draw_prompts_to_move(state, out);
}
