/* Each level's scenery. It stands still, and so costs no output. */
#include "modes/invaders/views.h"

static const struct landscape {
    struct {
        int32_t top;
        enum ink ink;
    } sky[3];
    enum sprite_id heavenly_body;
    struct vec body_at;
    enum sprite_id skyline, ground;
} landscapes[LAST_LEVEL] = {
    {{{0, INK_BLACK}, {300, INK_NAVY}, {520, INK_INDIGO}},
     SPRITE_INVADERS_MOON,
     UNITS(880, 480),
     SPRITE_INVADERS_FARM,
     SPRITE_INVADERS_FURROWS},
    {{{0, INK_BLACK}, {400, INK_BLUE_1}, {540, INK_TEAL_2}},
     SPRITE_INVADERS_PLANET,
     UNITS(380, 300),
     SPRITE_INVADERS_GLACIER,
     SPRITE_INVADERS_ICE},
    {{{0, INK_BLACK}, {260, INK_RED_1}, {410, INK_RED_2}},
     SPRITE_INVADERS_SUN,
     UNITS(300, 500),
     SPRITE_INVADERS_CITADEL,
     SPRITE_INVADERS_LAVA},
};

static struct box band(int32_t top, int32_t bottom)
{
    return box_from_corner(VEC(0, top), VEC(LANDSCAPE_WIDTH, bottom - top));
}

/* A streak above each band softens its edge. */
static void draw_sky(int32_t top, enum ink ink, struct scene *out)
{
    scene_shape(out, LAYER_BACKDROP, SHAPE_RECT, band(top, LANDSCAPE_HEIGHT), ink);
    scene_shape(out, LAYER_BACKDROP, SHAPE_RECT, band(top - 30, top - 14), ink);
}

void invaders_draw_landscape(const struct invaders *state, struct scene *out)
{
    const struct landscape *landscape = &landscapes[state->game.level - 1];
    out->stars = STARS_STILL;
    for (size_t i = 0; i < COUNT_OF(landscape->sky); i++)
        draw_sky(landscape->sky[i].top, landscape->sky[i].ink, out);
    scene_sprite(out, LAYER_BACKDROP, landscape->heavenly_body, landscape->body_at, 0);

    struct item *skyline = scene_shape(out, LAYER_BACKDROP, SHAPE_STRIP, band(0, GROUND_Y), INK_NONE);
    skyline->sprite = landscape->skyline;
    skyline->standing = true;
    scene_shape(out, LAYER_BACKDROP, SHAPE_PATTERN, band(GROUND_Y, LANDSCAPE_HEIGHT), INK_NONE)->sprite =
        landscape->ground;
}
