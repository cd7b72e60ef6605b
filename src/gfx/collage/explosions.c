#include "gfx/collage/explosions.h"

#include "gfx/art.h"
#include "gfx/collage/collage.h"
#include "gfx/collage/noise.h"
#include "gfx/particle.h"

#include <math.h>

/* Every frame is an image that the terminal must be sent and must hold, so they are kept few and small. */
enum { FIREBALL_FRAMES = 12, MOST_FIREBALL_TEXELS = 52, LARGEST_FIREBALL = 170 * 170 };
enum { SHOWER_FRAMES = 10, LARGEST_SHOWER = 128 * 128 };

/* From cold smoke to white heat. */
static const struct rgba flames[] = {
    {{60, 16, 40}, 68},    {{96, 20, 36}, 119},    {{150, 34, 28}, 170},
    {{204, 64, 20}, 221},  {{240, 108, 20}, 238},  {{255, 156, 32}, 255},
    {{255, 204, 72}, 255}, {{255, 240, 150}, 255}, {{255, 255, 235}, 255},
};

/* `radius` is 1 at the raster's edge, `time` runs from 0 to 1, and `billow` is noise about 0. */
static float heat_at(float radius, float time, float billow)
{
    const float size = 0.3F + 0.42F * (1 - (1 - time) * (1 - time) * (1 - time));
    const float depth = 1 - radius / size + billow * (0.5F + time);
    /* It cools as it grows, and burns out from the middle. */
    const float hollow = time * time * fmaxf(0, 1 - radius / size);
    return depth <= 0 ? 0 : sqrtf(depth) * (1.35F - time) + billow * time - hollow - 0.12F * time;
}

static void draw_fireball(const struct recipe *recipe, struct raster *raster)
{
    const int32_t hottest = (int32_t)COUNT_OF(flames) - 1;
    const float time = ((float)recipe->frame + 0.5F) / (float)FIREBALL_FRAMES,
                half = (float)raster->size.width / 2;
    const float shock = 0.35F + 0.62F * sqrtf(time);
    const struct rgba wave = rgba_of((struct rgb){255, 170, 90}, 0.9F * (1 - time) - 0.1F);
    for (int32_t row = 0; row < raster->size.height; row++) {
        for (int32_t column = 0; column < raster->size.width; column++) {
            const float x = ((float)column + 0.5F) / half - 1, y = ((float)row + 0.5F) / half - 1;
            const float radius = hypotf(x, y), spread = 3.2F / (0.6F + time);
            const float heat = heat_at(radius, time, noise_at(x * spread, y * spread, recipe->sprite) - 0.5F);
            if (heat > 0.08F)
                raster_set(raster, column, row, flames[min_of((int32_t)(heat * (float)hottest), hottest)]);
            else if (fabsf(radius - shock) * half < 0.6F)
                raster_set(raster, column, row, wave);
        }
    }
}

/* Round (0, 0). With its shock wave, it is larger than the drawing that it replaces. */
static struct rect fireball_place(const struct stamp *stamp)
{
    const int32_t across = art_sprites[stamp->sprite].pixels[TIER_LARGE].width * stamp->zoom.times * 7 / 4;
    return (struct rect){-across / 2, -across / 2, across, across};
}

static struct recipe fireball(const struct stamp *stamp, int32_t frame)
{
    const struct rect place = fireball_place(stamp);
    const struct extent size = collage_reduced(place, LARGEST_FIREBALL);
    const int32_t texels =
        min_of(min_of(place.width * 3 / (2 * stamp->zoom.times), MOST_FIREBALL_TEXELS), size.width);
    return (struct recipe){.draw = draw_fireball,
                           .texels = {texels, texels},
                           .size = size,
                           .sprite = stamp->sprite,
                           .frame = frame};
}

void collage_fireball(const struct canvas *canvas, const struct stamp *stamp, int32_t x, int32_t y)
{
    const int32_t duration = sprite_duration(stamp->sprite);
    const struct rect place = fireball_place(stamp);
    collage_add(canvas, fireball(stamp, wrap(stamp->age, duration) * FIREBALL_FRAMES / duration),
                (struct rect){x + place.x, y + place.y, place.width, place.height});
}

void collage_prepare_fireball(const struct canvas *canvas, const struct stamp *stamp)
{
    for (int32_t frame = 0; frame < FIREBALL_FRAMES; frame++)
        collage_prepare(canvas, fireball(stamp, frame), fireball_place(stamp));
}

/* The box that the particles of a burst at (0, 0) stay within, in field units. */
static struct box reach_of(const struct burst *burst)
{
    struct particle fastest = {.velocity = {burst->speed, 0}, .burst = burst};
    for (int32_t tick = 0; tick < burst->ticks; tick++)
        particle_move(&fastest);
    const fixed across = 2 * fastest.at.x + FIXED(32);
    return (struct box){{0, fastest.at.y / 2}, {across, across + magnitude(fastest.at.y)}};
}

static int32_t ticks_a_frame(const struct burst *burst)
{
    return max_of(2, (burst->ticks + SHOWER_FRAMES - 1) / SHOWER_FRAMES);
}

static void draw_spark(struct raster *raster, struct box reach, struct vec at, int32_t side,
                       struct rgba colour)
{
    const struct vec from_corner = vec_sub(at, box_top_left(reach));
    for (int32_t i = 0; i < side * side; i++)
        raster_set(raster, scale(from_corner.x, raster->size.width, reach.size.x) + i % side,
                   scale(from_corner.y, raster->size.height, reach.size.y) + i / side, colour);
}

/* Each particle has a faint tail, where it was a tick ago. */
static void draw_shower(const struct recipe *recipe, struct raster *raster)
{
    const struct burst *burst = recipe->burst;
    const struct box reach = reach_of(burst);
    const int32_t age = recipe->frame * ticks_a_frame(burst) + ticks_a_frame(burst) / 2;
    struct random random = {(uint32_t)burst->count};
    for (int32_t i = 0; i < burst->count; i++) {
        struct particle particle = particle_launch(burst, VEC(0, 0), &random);
        while (particle.age < age)
            particle_move(&particle);
        if (age >= particle.life)
            continue;
        const int32_t stage = particle_stage(&particle);
        const enum ink ink = burst->inks[stage];
        draw_spark(raster, reach, vec_sub(particle.at, particle.velocity), 1, rgba_of_ink(ink, 0.4F));
        draw_spark(raster, reach, particle.at, stage == 0 ? recipe->thickness : 1, rgba_of_ink(ink, 1));
    }
}

void collage_shower(const struct canvas *canvas, const struct viewport *viewport, const struct burst *burst,
                    int32_t age, int32_t x, int32_t y)
{
    const struct box reach = reach_of(burst);
    const struct vec corner = box_top_left(reach);
    const struct rect place = {x + viewport_across(viewport, corner.x), y + viewport_down(viewport, corner.y),
                               max_of(1, viewport_across(viewport, reach.size.x)),
                               max_of(1, viewport_down(viewport, reach.size.y))};
    const struct extent size = collage_reduced(place, LARGEST_SHOWER);
    /* A texel is at least half a grain, and a young particle about one. */
    const int32_t half_grain = (viewport->zoom.times + 1) / 2;
    const struct extent texels = {clamp(place.width / half_grain, 1, size.width),
                                  clamp(place.height / half_grain, 1, size.height)};
    collage_add(canvas,
                (struct recipe){.draw = draw_shower,
                                .burst = burst,
                                .texels = texels,
                                .size = size.width == place.width ? size : texels,
                                .frame = age / ticks_a_frame(burst),
                                .thickness = place.width / texels.width < viewport->zoom.times ? 2 : 1},
                place);
}
