#include "modes/reef/views.h"

enum { LAST_COIL = 7, LAST_TAIL = 10, SHOCK_GROWTH = FIXED(50), SHOCK_DEPTH = FIXED(90) };
enum { RAYS = 16, SHORTEST_RAY = FIXED(20), RAY_PERCENT = 18, FLICKER_PERCENT = 7, FLICKER_DEGREES = 22 };

static struct box square(struct vec centre, fixed across)
{
    return (struct box){centre, {across, across}};
}

static void draw_serpent(const struct reef *state, struct scene *out)
{
    const struct actor *serpent = &state->skills[REEF_SERPENT];
    for (int32_t segment = REEF_SERPENT_SEGMENTS; segment > 0; segment--) {
        const enum sprite_id sprite = segment > LAST_TAIL   ? SPRITE_REEF_SERPENT_TIP
                                      : segment > LAST_COIL ? SPRITE_REEF_SERPENT_TAIL
                                                            : SPRITE_REEF_SERPENT_COIL;
        scene_sprite(out, LAYER_ACTORS, sprite, reef_serpent_segment(state, segment), serpent->age);
    }
    scene_actor(out, LAYER_ACTORS, SPRITE_REEF_SERPENT, serpent);
}

static void draw_sun(const struct actor *nova, struct scene *out)
{
    static const struct shell {
        int32_t percent;
        enum ink ink;
    } shells[] = {{100, INK_EMBER}, {90, INK_AMBER}, {74, INK_LEMON}, {48, INK_CREAM}};
    const fixed across = nova->size.x;
    for (int32_t ray = 0; ray < RAYS; ray++) {
        const int32_t angle = ray * 360 / RAYS + nova->age;
        const struct vec root = vec_add(nova->at, vec_from_angle(angle, across / 2));
        const struct vec reach = vec_from_angle(
            angle,
            SHORTEST_RAY + scale(across,
                                 RAY_PERCENT + sine(ray * 180 + nova->age * FLICKER_DEGREES, FLICKER_PERCENT),
                                 100));
        scene_shape(out, LAYER_ACTORS, SHAPE_LINE, (struct box){root, reach},
                    ray % 2 ? INK_YELLOW : INK_ORANGE);
    }
    for (size_t i = 0; i < COUNT_OF(shells); i++)
        scene_shape(out, LAYER_ACTORS, SHAPE_DISC, square(nova->at, scale(across, shells[i].percent, 100)),
                    shells[i].ink);
}

static void draw_shock_wave(const struct reef *state, const struct actor *nova, struct scene *out)
{
    const fixed across =
        nova->size.x + (nova->age - reef_tuning(state)->cast.nova_swell_ticks) * SHOCK_GROWTH;
    scene_shape(out, LAYER_ACTORS, SHAPE_RING, square(nova->at, across), INK_LEMON);
    scene_shape(out, LAYER_ACTORS, SHAPE_RING, square(nova->at, across - SHOCK_DEPTH), INK_EMBER);
}

void reef_draw_skills(const struct reef *state, struct scene *out)
{
    const struct actor *nova = &state->skills[REEF_NOVA];
    const struct actor *flare = &state->skills[REEF_FLARE];
    if (nova->id != 0 && nova->age < reef_tuning(state)->cast.nova_swell_ticks)
        draw_sun(nova, out);
    else if (nova->id != 0)
        draw_shock_wave(state, nova, out);
    if (state->skills[REEF_SERPENT].id != 0)
        draw_serpent(state, out);
    if (flare->id != 0)
        scene_actor(out, LAYER_ACTORS, SPRITE_REEF_FLARE, flare);
}
