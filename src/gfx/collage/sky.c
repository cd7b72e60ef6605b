#include "gfx/collage/sky.h"

#include "gfx/art.h"
#include "gfx/collage/collage.h"
#include "gfx/collage/noise.h"

#include <math.h>

enum { MOST_NEBULA_TEXELS = 8000, NEBULA_STEPS = 10, BRIGHTEST_CLOUD = 52, LARGEST_STAR_LAYER = 500000 };

/* The average colour of a sprite, as a cloud: more vivid, dim, and bluer, so that it is far from enemy
 * fire's. */
static struct rgb hue_of(enum sprite_id sprite)
{
    const struct drawing *drawing = &art_sprites[sprite].pixels[TIER_SMALL];
    const int32_t count = drawing->width * drawing->height;
    int32_t red = 1, green = 1, blue = 2 + 4 * count;
    for (int32_t i = 0; i < count; i++) {
        const struct rgb rgb = art_palette[drawing->cells[i]].rgb;
        red += rgb.red;
        green += rgb.green;
        blue += rgb.blue;
    }
    const int32_t grey = min_of(red, min_of(green, blue)) * 2 / 3,
                  range = max_of(red, max_of(green, blue)) - grey;
    return (struct rgb){(uint8_t)scale(red - grey, BRIGHTEST_CLOUD * 2 / 3, range),
                        (uint8_t)scale(green - grey, BRIGHTEST_CLOUD * 3 / 4, range),
                        (uint8_t)(BRIGHTEST_CLOUD / 2 + scale(blue - grey, BRIGHTEST_CLOUD / 2, range))};
}

/* From 0 to 1, in steps. */
static float density_at(float x, float y, uint32_t seed)
{
    const float drift = noise_at(1.5F * x, 1.5F * y, seed + 10);
    const float density = (noise_at(x + drift, y - drift, seed) - 0.42F) * 2.6F;
    return roundf(fminf(1, fmaxf(0, density)) * (float)NEBULA_STEPS) / (float)NEBULA_STEPS;
}

/* Two clouds: one in the sprite's hue, and one that is bluer. */
static void draw_nebula(const struct recipe *recipe, struct raster *raster)
{
    static const struct rgb space = {3, 3, 10}, deep_blue = {6, 30, 62};
    const struct rgb near = hue_of(recipe->sprite), far = rgb_mix(near, deep_blue, 0.75F);
    const float step = 2.6F / (float)raster->size.height;
    for (int32_t row = 0; row < raster->size.height; row++) {
        for (int32_t column = 0; column < raster->size.width; column++) {
            const float x = (float)column * step, y = (float)row * step;
            const struct rgb behind = rgb_mix(space, far, 0.8F * density_at(x, y, 7));
            raster_set(raster, column, row,
                       (struct rgba){rgb_mix(behind, near, density_at(x, y, 31)), OPAQUE});
        }
    }
}

void collage_nebula(const struct canvas *canvas, const struct viewport *viewport, enum sprite_id companion)
{
    const struct extent texels = collage_reduced(viewport->area, MOST_NEBULA_TEXELS);
    collage_add(canvas,
                (struct recipe){.draw = draw_nebula, .texels = texels, .size = texels, .sprite = companion},
                viewport->area);
}

/* Stars are smaller and dimmer than any shot. A few of the near ones have rays. */
static void draw_stars(const struct recipe *recipe, struct raster *raster)
{
    static const enum ink inks[] = {INK_WHITE, INK_FROST, INK_SKY, INK_SKIN, INK_LAVENDER};
    enum { FAR_STARS = 110, NEAR_STARS = 30, RAYED_STARS = 7 };
    const bool near = recipe->frame > 0;
    struct random random = {(uint32_t)recipe->frame + 1};
    for (int32_t i = 0; i < (near ? NEAR_STARS : FAR_STARS); i++) {
        const int32_t x = random_between(&random, 0, raster->size.width - 1);
        const int32_t y = random_between(&random, 0, raster->size.height - 1);
        const enum ink ink = inks[(size_t)i % COUNT_OF(inks)];
        raster_set(raster, x, y, rgba_of_ink(ink, near ? 0.7F : 0.2F + 0.1F * (float)(i % 3)));
        for (int32_t side = -1; near && i < RAYED_STARS && side <= 1; side += 2) {
            raster_set(raster, x + side, y, rgba_of_ink(ink, 0.25F));
            raster_set(raster, x, y + side, rgba_of_ink(ink, 0.25F));
        }
    }
}

void collage_stars(const struct canvas *canvas, const struct viewport *viewport,
                   const struct starfield *starfield)
{
    const struct rect area = viewport->area;
    const struct extent size = collage_reduced(area, LARGEST_STAR_LAYER);
    const int32_t texel = max_of(1, viewport->zoom.times * 2 / 5);
    const struct extent texels = {clamp(area.width / texel, 1, size.width),
                                  clamp(area.height / texel, 1, size.height)};
    for (int32_t layer = 0; layer < STAR_LAYERS; layer++) {
        const struct recipe recipe = {.draw = draw_stars, .texels = texels, .size = size, .frame = layer};
        const int32_t x =
            area.x + viewport_across(viewport, wrap(starfield->drifts[layer].x, viewport->field.x));
        const int32_t y =
            area.y + viewport_down(viewport, wrap(starfield->drifts[layer].y, viewport->field.y));
        /* What leaves at one side comes in at the other. */
        for (int32_t copy = 0; copy < 4; copy++)
            collage_add_part(
                canvas, recipe,
                (struct rect){x - copy % 2 * area.width, y - copy / 2 * area.height, area.width, area.height},
                area);
    }
}
