#include "modes/reef/views.h"

static struct box square(struct vec centre, fixed across)
{
    return (struct box){centre, {across, across}};
}

/* It is drawn at every second tick's place, for the reason that reef_draw_stepped gives. */
static void draw_serpent(struct actor stepped, struct scene *out)
{
    const struct actor *serpent = &stepped;
    stepped.age -= stepped.age % 2;
    stepped.at = reef_serpent_segment(serpent, 0);
    for (int32_t segment = REEF_SERPENT_SEGMENTS; segment > 0; segment--) {
        const enum sprite_id sprite = segment > 10  ? SPRITE_REEF_SERPENT_TIP
                                      : segment > 7 ? SPRITE_REEF_SERPENT_TAIL
                                                    : SPRITE_REEF_SERPENT_COIL;
        scene_sprite(out, LAYER_ACTORS, sprite, reef_serpent_segment(serpent, segment), serpent->age);
    }
    scene_actor(out, LAYER_ACTORS, SPRITE_REEF_SERPENT, serpent);
}

/* It grows and turns in steps: redrawing so much at every tick would flood a link. */
static void draw_sun(const struct actor *nova, struct scene *out)
{
    static const struct shell {
        int32_t percent;
        enum ink ink;
    } shells[] = {{100, INK_EMBER}, {90, INK_AMBER}, {74, INK_LEMON}, {48, INK_CREAM}};
    const int32_t step = nova->size.x / FIXED(24);
    const fixed across = (step + 1) * FIXED(24);
    for (int32_t ray = 0; ray < 16; ray++) {
        const int32_t angle = ray * 45 / 2 + step * 3;
        const struct vec root = vec_add(nova->at, vec_from_angle(angle, across / 2));
        const struct vec reach = vec_from_angle(angle, FIXED(20) + across / ((ray + step / 2) % 2 ? 4 : 9));
        scene_shape(out, LAYER_ACTORS, SHAPE_LINE, (struct box){root, reach},
                    ray % 2 ? INK_YELLOW : INK_ORANGE);
    }
    for (size_t i = 0; i < COUNT_OF(shells); i++)
        scene_shape(out, LAYER_ACTORS, SHAPE_DISC, square(nova->at, scale(across, shells[i].percent, 100)),
                    shells[i].ink);
}

static void draw_shock_wave(const struct actor *nova, struct scene *out)
{
    const fixed across = nova->size.x + (nova->age - REEF_NOVA_SWELL_TICKS) / 3 * FIXED(150);
    scene_shape(out, LAYER_ACTORS, SHAPE_RING, square(nova->at, across), INK_LEMON);
    scene_shape(out, LAYER_ACTORS, SHAPE_RING, square(nova->at, across - FIXED(90)), INK_EMBER);
}

void reef_draw_skills(const struct reef *reef, struct scene *out)
{
    const struct actor *nova = &reef->skills[REEF_NOVA];
    const struct actor *flare = &reef->skills[REEF_FLARE];
    if (nova->id != 0 && nova->age < REEF_NOVA_SWELL_TICKS)
        draw_sun(nova, out);
    else if (nova->id != 0)
        draw_shock_wave(nova, out);
    if (reef->skills[REEF_SERPENT].id != 0)
        draw_serpent(reef->skills[REEF_SERPENT], out);
    if (flare->id != 0)
        scene_actor(out, LAYER_ACTORS, SPRITE_REEF_FLARE, flare);
}
