/* Each sector's backdrop, the warp into it, and the glow of overdrive. */
#include "modes/overdrive/draw/draw.h"

enum { MAX_PIECES = 6, IGNITION_TICKS = 24 };

/* A piece with a size is a pattern. Any other that has a parallax drifts down, and comes round again. */
static const struct piece {
    enum sprite_id plain, lit;
    struct vec at;
    int32_t parallax;
    struct vec size;
    bool flipped;
} skies[SECTOR_COUNT][MAX_PIECES] = {
#define ART(name) .plain = SPRITE_OVERDRIVE_##name, .lit = SPRITE_OVERDRIVE_##name##_LIT
    {{ART(HOME_MOON), .at = UNITS(1230, 400)}, {ART(HOME_RIM), .at = UNITS(MIDDLE, 1560)}},
    {{ART(GIANT), .at = UNITS(900, 1330)},
     {ART(PEBBLE), .at = UNITS(470, 100), .parallax = 70},
     {ART(PEBBLE), .at = UNITS(1330, 1400), .parallax = 90, .flipped = true},
     {ART(RUBBLE), .at = UNITS(130, 700), .parallax = 140},
     {ART(RUBBLE), .at = UNITS(1120, 0), .parallax = 170, .flipped = true}},
    {{ART(NEBULA), .at = UNITS(MIDDLE, 980), .parallax = 100,
      .size = UNITS(FIELD_WIDTH + 140, FIELD_HEIGHT)}},
    {{ART(FURNACE), .at = UNITS(MIDDLE, 1100)},
     {ART(GIRDER), .at = UNITS(MIDDLE, 980), .parallax = 100, .size = UNITS(FIELD_WIDTH, FIELD_HEIGHT)},
     {ART(WALL), .at = UNITS(-30, 980), .parallax = 200, .size = UNITS(400, FIELD_HEIGHT), .flipped = true},
     {ART(WALL), .at = UNITS(1370, 980), .parallax = 200, .size = UNITS(400, FIELD_HEIGHT)}},
    {{ART(GLACIER), .at = UNITS(MIDDLE, 980)}},
    {{ART(GARDEN), .at = UNITS(MIDDLE, 980)}},
    {{ART(ECLIPSE), .at = UNITS(MIDDLE, 980)}},
    {{ART(RIFT), .at = UNITS(MIDDLE, 980)}},
#undef ART
};

/* 100 as a sector's arrival begins, easing to 0. */
static int32_t warp_percent(const struct overdrive *state)
{
    const int32_t length = overdrive_tuning(state)->course.arrival_ticks;
    const int32_t left = state->act == ACT_ARRIVAL ? max_of(0, length - state->act_ticks) : 0;
    return 100 * left * left / (length * length);
}

static void draw_piece(const struct overdrive *state, const struct piece *piece, struct scene *out)
{
    const fixed margin = FIXED(300);
    const fixed lap = FIELD.size.y + 2 * margin;
    const bool lit = overdrive_is_lit(state) && state->overdrive_age >= IGNITION_TICKS / 2;
    struct item *item = scene_sprite(out, LAYER_BACKDROP, lit ? piece->lit : piece->plain, piece->at, 0);
    item->parallax = piece->parallax;
    item->size = piece->size;
    item->flip_x = piece->flipped;
    if (piece->size.x > 0)
        item->shape = SHAPE_PATTERN;
    else if (piece->parallax > 0)
        item->at.y -= lap * floor_div(piece->at.y + margin - scale(out->scroll.y, piece->parallax, 100), lap);
}

/* Stars drawn out into lines. On the backdrop they are too dim to be taken for shots. */
static void draw_streaks(int32_t clock, fixed length, enum ink ink, struct scene *out)
{
    enum { STREAKS = 7, LAP = FIELD_HEIGHT + 900, LANE = FIELD_WIDTH / STREAKS, GOLDEN_STEP = 127 };
    for (int32_t i = 0; i < STREAKS; i++) {
        const int32_t travelled = clock * (52 + 9 * (i % 4)) + i * 1013;
        const int32_t turn = travelled / LAP;
        const struct vec head = VEC(i * LANE + (turn + i) * GOLDEN_STEP % LANE, travelled % LAP);
        draw_line(out, LAYER_BACKDROP, head, (struct vec){head.x, head.y - length}, ink)->shown =
            SHOWN_LIVELY;
    }
}

static struct vec ignition_point(const struct overdrive *state)
{
    return state->ships[state->ships[0].state == SHIP_OUT && state->game.players > 1].body.at;
}

static fixed shock_width(int32_t age)
{
    return FIXED(4800) / IGNITION_TICKS * age;
}

/* The way ends at the Dynamo, and the Forge's walls stop there: that fight has the most else to send. */
static int32_t ticks_at_rest(const struct overdrive *state)
{
    if (state->sector != SECTOR_FORGE || state->stage != BOSS_STAGE || state->act == ACT_OFFER ||
        state->act == ACT_WARNING)
        return 0;
    return state->boss.fought + (state->act == ACT_TALLY ? overdrive_tuning(state)->boss.death_ticks : 0) +
           (state->act == ACT_BOSS ? 0 : state->act_ticks);
}

void overdrive_draw_sky(const struct overdrive *state, struct scene *out)
{
    const int32_t clock = overdrive_clock(state);
    const int32_t warp = warp_percent(state);
    out->stars = state->game.phase == PHASE_PLAYING ? STARS_DOWN : STARS_STILL;
    out->scroll.y = -FIXED(2) * (clock - ticks_at_rest(state)) - scale(FIXED(2400), 100 - warp, 100);
    if (overdrive_is_lit(state)) {
        const fixed across = shock_width(min_of(state->overdrive_age, IGNITION_TICKS));
        scene_shape(out, LAYER_BACKDROP, SHAPE_DISC, (struct box){ignition_point(state), {across, across}},
                    INK_BLAZE);
    }
    /* Gates are between sectors. Cards, and the dimmed bombs of a freeze, are clearest against black. */
    if (state->act == ACT_GATE || state->game.phase == PHASE_DYING ||
        (state->act == ACT_OFFER && state->act_ticks >= overdrive_tuning(state)->offers.fall_ticks))
        return;
    const struct piece *sky = skies[state->sector];
    for (const struct piece *piece = sky; piece < sky + MAX_PIECES && piece->plain != SPRITE_NONE; piece++)
        draw_piece(state, piece, out);
    if (overdrive_is_lit(state) && overdrive_is_ornate(state))
        draw_streaks(clock, FIXED(420), INK_BROWN_4, out);
    else if (warp > 0 && state->act_ticks > 0) /* a new game holds its first tick still */
        draw_streaks(clock, FIXED(min_of(8 * warp, 40 * state->act_ticks)), INK_OCEAN, out);
}

/* Both walls burn. */
static void draw_walls(const struct overdrive *state, struct scene *out)
{
    const bool guttering = overdrive_is_guttering(state);
    for (int32_t side = 0; side < 2; side++) {
        const struct box wall = {VEC(side ? FIELD_WIDTH - 13 : 13, FIELD_HEIGHT / 2), VEC(26, FIELD_HEIGHT)};
        scene_shape(out, LAYER_TERRAIN, SHAPE_RECT, wall, guttering ? INK_RUST : INK_AMBER);
        if (state->overdrive < FADING_TICKS || !overdrive_is_ornate(state))
            continue;
        for (int32_t i = 0; i < 3; i++) {
            const int32_t y = (70 * state->overdrive_age + 800 * i + 400 * side) % 2400 - 220;
            const struct vec at = {wall.centre.x, FIXED(y)};
            scene_shape(out, LAYER_BACKDROP, SHAPE_RECT, (struct box){at, VEC(80, 440)}, INK_RUST)->shown =
                SHOWN_LIVELY;
            scene_shape(out, LAYER_TERRAIN, SHAPE_RECT, (struct box){at, VEC(26, 300)}, INK_CREAM)->shown =
                SHOWN_LIVELY;
        }
    }
}

void overdrive_draw_glow(const struct overdrive *state, struct scene *out)
{
    static const enum ink shocks[] = {INK_WHITE, INK_YELLOW, INK_EMBER};
    if (!overdrive_is_lit(state))
        return;
    draw_walls(state, out);
    for (int32_t i = 0; i < (int32_t)COUNT_OF(shocks); i++) {
        const int32_t age = state->overdrive_age - i;
        if (age > 0 && age < IGNITION_TICKS && (i == 0 || overdrive_is_ornate(state)))
            draw_ring(out, ignition_point(state), shock_width(age), shocks[i])->shown = SHOWN_LIVELY;
    }
}
