/* The Kraken, its warnings and whirlpools, and the combo. */
#include "modes/reef/views.h"

static void draw_arrow(struct scene *out, struct vec at)
{
    scene_sprite(out, LAYER_DANGER, SPRITE_REEF_ARROW, at, 0);
}

static void draw_warning(const struct reef_kraken *kraken, struct scene *out)
{
    const struct actor *body = &kraken->body;
    const struct vec front = {body->at.x - body->size.x / 2, body->at.y};
    if (kraken->pattern == REEF_LUNGE) {
        for (fixed x = front.x - kraken->stance_ticks / 6 % 4 * FIXED(40); x > 0; x -= FIXED(160))
            for (int32_t side = -1; side <= 1; side += 2)
                draw_arrow(out, (struct vec){x, kraken->lane + side * body->size.y / 2});
    } else if (kraken->pattern == REEF_WALL) {
        for (fixed y = FIXED(40); y < FIXED(LANDSCAPE_HEIGHT); y += FIXED(80))
            if (magnitude(y - kraken->lane) > REEF_WALL_GAP / 2 - FIXED(40))
                draw_arrow(out, (struct vec){front.x - FIXED(100), y});
    } else {
        const fixed across = FIXED(70 + (REEF_WIND_UP_TICKS - kraken->stance_ticks) / 5 * 20);
        scene_shape(out, LAYER_DANGER, SHAPE_RING, (struct box){front, {across, across}}, INK_DANGER);
        scene_sprite(out, LAYER_DANGER, SPRITE_REEF_WHIRLPOOL, front, body->age);
    }
}

static void draw_combo(const struct reef_kraken *kraken, struct scene *out)
{
    static const enum ink heat[REEF_TOP_MULTIPLIER] = {INK_FROST, INK_CYAN, INK_LIME, INK_YELLOW, INK_ORANGE};
    const int32_t multiplier = reef_combo_multiplier(kraken);
    const enum ink ink = heat[multiplier - 1];
    struct item *count = scene_text(out, SHAPE_BIG_TEXT, VEC(LANDSCAPE_WIDTH / 2, 96), ink, "COMBO ");
    item_append_number(count, kraken->combo);
    /* Behind the actors: it is large, and urchins swim through it. */
    count->layer = LAYER_TERRAIN;
    struct item *bonus = scene_text(out, SHAPE_TEXT, VEC(LANDSCAPE_WIDTH / 2, 176), ink, "damage x");
    item_append_number(bonus, multiplier);
    bonus->layer = LAYER_TERRAIN;
}

void reef_draw_kraken(const struct reef *reef, struct scene *out)
{
    const struct reef_kraken *kraken = &reef->kraken;
    if (kraken->body.id == 0)
        return;
    const bool rearing = kraken->stance != REEF_RESTING;
    const enum sprite_id calm = rearing ? SPRITE_REEF_KRAKEN_REARING : SPRITE_REEF_KRAKEN;
    const enum sprite_id enraged = rearing ? SPRITE_REEF_KRAKEN_ENRAGED_REARING : SPRITE_REEF_KRAKEN_ENRAGED;
    reef_draw_stepped(out, LAYER_ACTORS, reef_kraken_is_enraged(kraken) ? enraged : calm, &kraken->body, 2);
    if (kraken->stance == REEF_WINDING_UP)
        draw_warning(kraken, out);
    scene_pool(out, LAYER_DANGER, SPRITE_REEF_WHIRLPOOL, POOL(reef->whirlpools));
    if (kraken->combo > 1 && reef->level_ticks >= REEF_BANNER_TICKS)
        draw_combo(kraken, out);
}
