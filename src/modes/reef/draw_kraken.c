/* The Kraken, its warnings and whirlpools, and the combo. */
#include "modes/reef/views.h"

enum { ARROW_GAP = FIXED(160), ARROW_SPEED = FIXED(7), WALL_AHEAD = FIXED(100) };
enum { LEAST_RING = FIXED(70), RING_SPEED = FIXED(4), COMBO_Y = 96, MULTIPLIER_Y = 176 };

static void draw_arrow(struct scene *out, struct vec at)
{
    scene_sprite(out, LAYER_DANGER, SPRITE_REEF_ARROW, at, 0);
}

static void draw_warning(const struct reef *state, struct scene *out)
{
    const struct reef_tuning *tuning = reef_tuning(state);
    const struct reef_kraken *kraken = &state->kraken;
    const struct actor *body = &kraken->body;
    const struct vec front = {body->at.x - body->size.x / 2, body->at.y};
    if (kraken->pattern == REEF_LUNGE) {
        for (fixed x = front.x - kraken->stance_ticks * ARROW_SPEED % ARROW_GAP; x > 0; x -= ARROW_GAP)
            for (int32_t side = -1; side <= 1; side += 2)
                draw_arrow(out, (struct vec){x, kraken->lane + side * body->size.y / 2});
    } else if (kraken->pattern == REEF_WALL) {
        for (fixed y = ARROW_GAP / 4; y < FIXED(LANDSCAPE_HEIGHT); y += ARROW_GAP / 2)
            if (magnitude(y - kraken->lane) > tuning->kraken.wall_gap / 2 - ARROW_GAP / 4)
                draw_arrow(out, (struct vec){front.x - WALL_AHEAD, y});
    } else {
        const fixed across =
            LEAST_RING + (reef_difficulty(state)->wind_up_ticks - kraken->stance_ticks) * RING_SPEED;
        scene_shape(out, LAYER_DANGER, SHAPE_RING, (struct box){front, {across, across}}, INK_DANGER);
        scene_sprite(out, LAYER_DANGER, SPRITE_REEF_WHIRLPOOL, front, body->age);
    }
}

static void draw_combo(const struct reef *state, struct scene *out)
{
    static const enum ink heat[REEF_TOP_MULTIPLIER] = {INK_FROST, INK_CYAN, INK_LIME, INK_YELLOW, INK_ORANGE};
    const int32_t multiplier = reef_combo_multiplier(state);
    const enum ink ink = heat[multiplier - 1];
    struct item *count = scene_text(out, SHAPE_BIG_TEXT, VEC(LANDSCAPE_WIDTH / 2, COMBO_Y), ink, "COMBO ");
    item_append_number(count, state->kraken.combo);
    /* Behind the actors: it is large, and urchins swim through it. */
    count->layer = LAYER_TERRAIN;
    struct item *bonus = scene_text(out, SHAPE_TEXT, VEC(LANDSCAPE_WIDTH / 2, MULTIPLIER_Y), ink, "damage x");
    item_append_number(bonus, multiplier);
    bonus->layer = LAYER_TERRAIN;
}

void reef_draw_kraken(const struct reef *state, struct scene *out)
{
    const struct reef_kraken *kraken = &state->kraken;
    if (kraken->body.id == 0)
        return;
    const bool rearing = kraken->stance != REEF_RESTING;
    const enum sprite_id calm = rearing ? SPRITE_REEF_KRAKEN_REARING : SPRITE_REEF_KRAKEN;
    const enum sprite_id enraged = rearing ? SPRITE_REEF_KRAKEN_ENRAGED_REARING : SPRITE_REEF_KRAKEN_ENRAGED;
    scene_actor(out, LAYER_ACTORS, reef_kraken_is_enraged(state) ? enraged : calm, &kraken->body);
    if (kraken->stance == REEF_WINDING_UP)
        draw_warning(state, out);
    scene_pool(out, LAYER_DANGER, SPRITE_REEF_WHIRLPOOL, POOL(state->whirlpools));
    if (kraken->combo > 1 && state->level_ticks >= REEF_BANNER_TICKS)
        draw_combo(state, out);
}
