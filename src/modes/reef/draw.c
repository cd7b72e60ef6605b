#include "modes/reef/views.h"

enum { BLINK_TICKS = 12, BUBBLE_WIDTH = 208, BUBBLE_HEIGHT = 176, OUTLINE = FIXED(16) };
enum { PULL_RING = FIXED(260), PULL_TICKS = 30, PULL_SPEED = FIXED(4) };

static void draw_mines(const struct reef *state, struct scene *out)
{
    static const enum sprite_id sprites[] = {[REEF_MINE_TOOL] = SPRITE_REEF_MINE,
                                             [REEF_MINE_WARNING] = SPRITE_REEF_MINE_WAKING,
                                             [REEF_MINE_ARMED] = SPRITE_REEF_MINE_ARMED};
    const enum reef_mine_mood mood = reef_mine_mood(state);
    EACH_CONST_ACTOR (mine, state->mines) {
        scene_actor(out, LAYER_ACTORS, sprites[mood], mine);
        if (mood == REEF_MINE_WARNING || reef_mines_are_drawn(state)) {
            const fixed across = PULL_RING - state->level_ticks % PULL_TICKS * PULL_SPEED;
            scene_shape(out, LAYER_DANGER, SHAPE_RING, (struct box){mine->at, {across, across}}, INK_DANGER);
        }
    }
}

/* Its skills are as bright as Ember, which would be lost in them. */
static void draw_outline(const struct actor *ember, struct scene *out)
{
    for (int32_t angle = 0; angle < 360; angle += 90) {
        const struct vec at = vec_add(ember->at, vec_from_angle(angle, OUTLINE));
        scene_sprite(out, LAYER_LABELS, SPRITE_REEF_EMBER, at, ember->age)->ink = INK_BLACK;
    }
}

static void draw_shooters(const struct reef *state, struct scene *out)
{
    static const enum sprite_id flames[REEF_SHOOTERS] = {SPRITE_REEF_FLAME, SPRITE_REEF_BLUE_FLAME,
                                                         SPRITE_REEF_SMALL_FLAME};
    EACH_CONST_ACTOR (bullet, state->bullets)
        scene_actor(out, LAYER_SHOTS, flames[bullet->kind], bullet);
    if (state->shooters[REEF_SPARK].id != 0)
        scene_actor(out, LAYER_ACTORS, SPRITE_REEF_SPARK, &state->shooters[REEF_SPARK]);
    if (state->shooters[REEF_FROST].id != 0)
        scene_actor(out, LAYER_ACTORS, SPRITE_REEF_FROST, &state->shooters[REEF_FROST])->player = true;

    const struct actor *ember = &state->shooters[REEF_EMBER];
    if (ember->hp == 0)
        return;
    if (pool_count(POOL(state->skills)) > 0)
        draw_outline(ember, out);
    /* Over the particles, so that no blast can hide the one thing that the player must see. */
    scene_actor(out, LAYER_LABELS, SPRITE_REEF_EMBER, ember)->player = true;
    /* A bubble shows the grace period, and wavers before it pops. */
    if (ember->grace > 4 * BLINK_TICKS || ember->grace / BLINK_TICKS % 2 == 1)
        scene_shape(out, LAYER_LABELS, SHAPE_RING, (struct box){ember->at, VEC(BUBBLE_WIDTH, BUBBLE_HEIGHT)},
                    INK_ICE);
}

void reef_draw(const void *memory, struct scene *out)
{
    const struct reef *state = memory;
    reef_draw_backdrop(state, out);
    reef_draw_kraken(state, out);
    reef_draw_skills(state, out);
    scene_pool(out, LAYER_ACTORS, SPRITE_REEF_PEARL, POOL(state->pearls));
    scene_pool(out, LAYER_ACTORS, SPRITE_REEF_URCHIN, POOL(state->urchins));
    scene_pool(out, LAYER_ACTORS, SPRITE_REEF_PEARL, POOL(state->struck.pearls));
    scene_pool(out, LAYER_ACTORS, SPRITE_REEF_URCHIN, POOL(state->struck.urchins));
    scene_pool(out, LAYER_ACTORS, SPRITE_REEF_WHIRLPOOL, POOL(state->struck.whirlpools));
    draw_mines(state, out);
    draw_shooters(state, out);
}
