/* Each level is flat water behind three strips that scroll at their own speeds. */
#include "modes/reef/views.h"

enum {
    SCROLL_PERIOD = SECONDS(3600),
    BUBBLES = 7,
    ROOF_PARALLAX = 45,
    FAR_PARALLAX = 25,
    FLOOR_PARALLAX = 100
};

/* Primes, which scatter the bubbles. */
enum { BUBBLE_STRIDE_X = 523, BUBBLE_STRIDE_Y = 277 };

static const struct scenery {
    enum ink water, bubbles;
    enum sprite_id roof, far, floor;
    fixed speed; /* less where more is going on, to spare the link */
} sceneries[REEF_LEVELS] = {
    {INK_BLUE_2, INK_OCEAN, SPRITE_REEF_SURFACE, SPRITE_REEF_RIDGE, SPRITE_REEF_CORAL, FIXED(1)},
    {INK_TEAL_1, INK_PINE, SPRITE_REEF_CANOPY, SPRITE_REEF_WRECK, SPRITE_REEF_KELP, FIXED_RATIO(1, 2)},
    {INK_VIOLET_1, INK_BLOOD, SPRITE_REEF_OVERHANG, SPRITE_REEF_RUINS, SPRITE_REEF_VENTS, FIXED_RATIO(1, 3)},
};

static void draw_strip(struct scene *out, enum sprite_id sprite, int32_t parallax, bool standing)
{
    struct item *strip = scene_shape(out, LAYER_BACKDROP, SHAPE_STRIP, LANDSCAPE, INK_NONE);
    strip->sprite = sprite;
    strip->parallax = parallax;
    strip->standing = standing;
}

/* Characters, since a pixel would pass for a shot. */
static void draw_bubbles(int32_t time, enum ink ink, struct scene *out)
{
    for (int32_t i = 0; i < BUBBLES; i++) {
        const int32_t height = wrap(i * BUBBLE_STRIDE_Y + time * (3 + i % 3) / 4, LANDSCAPE_HEIGHT);
        const struct vec at =
            VEC(wrap(i * BUBBLE_STRIDE_X - time / 2, LANDSCAPE_WIDTH), LANDSCAPE_HEIGHT - height);
        scene_text(out, SHAPE_TEXT, at, ink, height > LANDSCAPE_HEIGHT / 2 ? "o" : ".")->layer =
            LAYER_BACKDROP;
    }
}

void reef_draw_backdrop(const struct reef *state, struct scene *out)
{
    const struct scenery *scenery = &sceneries[state->game.level - 1];
    const int32_t time = state->level_ticks % SCROLL_PERIOD;
    out->scroll.x = time * scenery->speed;
    scene_shape(out, LAYER_BACKDROP, SHAPE_RECT, LANDSCAPE, scenery->water);
    draw_strip(out, scenery->roof, ROOF_PARALLAX, false);
    draw_strip(out, scenery->far, FAR_PARALLAX, true);
    draw_bubbles(time, scenery->bubbles, out);
    draw_strip(out, scenery->floor, FLOOR_PARALLAX, true);
}
