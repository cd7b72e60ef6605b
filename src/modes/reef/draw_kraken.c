/* The Kraken, its warnings and whirlpools, and the combo. */
#include "modes/reef/views.h"

enum { ARROW_GAP = FIXED(160), ARROW_SPEED = FIXED(7), WALL_AHEAD = FIXED(100) };
enum { LEAST_RING = FIXED(70), RING_SPEED = FIXED(4) };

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
}
