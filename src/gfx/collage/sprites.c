#include "gfx/collage/sprites.h"

#include "gfx/art.h"
#include "gfx/collage/collage.h"

#include <math.h>

/* A halo reaches so many of the drawing's pixels, and has so many texels to each. */
enum { HALO_REACH = 3, HALO_DETAIL = 2 };
enum { LARGEST_BACKDROP = 1600000 };

static const struct drawing *drawing_of(const struct recipe *recipe)
{
    return &art_sprites[recipe->sprite].pixels[recipe->tier];
}

/* INK_NONE outside the drawing. */
static uint8_t ink_at(const struct recipe *recipe, int32_t x, int32_t y)
{
    const struct drawing *drawing = drawing_of(recipe);
    if (x < 0 || y < 0 || x >= drawing->width || y >= drawing->height)
        return INK_NONE;
    x = recipe->flags & RECIPE_FLIP_X ? drawing->width - 1 - x : x;
    y = recipe->flags & RECIPE_FLIP_Y ? drawing->height - 1 - y : y;
    const uint8_t ink = drawing->cells[((ptrdiff_t)recipe->frame * drawing->height + y) * drawing->width + x];
    return ink != INK_NONE && recipe->inks[0] != INK_NONE ? (uint8_t)recipe->inks[0] : ink;
}

/* Repeats the drawing as often as the raster has room for. */
static void draw_plain(const struct recipe *recipe, struct raster *raster)
{
    const struct drawing *drawing = drawing_of(recipe);
    struct rgba colours[INK_COUNT] = {{.alpha = 0}};
    for (enum ink ink = INK_BLACK; ink < INK_COUNT; ink++)
        colours[ink] = rgba_of_ink(ink, 1);
    for (int32_t y = 0; y < raster->size.height; y++)
        for (int32_t x = 0; x < raster->size.width; x++)
            raster_set(raster, x, y, colours[ink_at(recipe, x % drawing->width, y % drawing->height)]);
}

/* The average of the drawing round a pixel, in few steps. Stars show through its starry inks. */
static struct rgba cloud_at(const struct recipe *recipe, int32_t x, int32_t y)
{
    enum { REACH = 3, SAMPLES = (2 * REACH + 1) * (2 * REACH + 1), THIN = 1, THICK = 2, STEP = 8 };
    const struct drawing *drawing = drawing_of(recipe);
    int32_t red = 0, green = 0, blue = 0, weight = 0;
    for (int32_t down = -REACH; down <= REACH; down++) {
        for (int32_t across = -REACH; across <= REACH; across++) {
            const uint8_t ink =
                ink_at(recipe, clamp(x + across, 0, drawing->width - 1), wrap(y + down, drawing->height));
            const int32_t own = ink == INK_NONE ? 0 : art_palette[ink].starry ? THIN : THICK;
            red += own * art_palette[ink].rgb.red;
            green += own * art_palette[ink].rgb.green;
            blue += own * art_palette[ink].rgb.blue;
            weight += own;
        }
    }
    const int32_t by = max_of(1, weight) * STEP, fifths = (5 * weight + SAMPLES) / (THICK * SAMPLES);
    return rgba_of(
        (struct rgb){(uint8_t)(red / by * STEP), (uint8_t)(green / by * STEP), (uint8_t)(blue / by * STEP)},
        0.18F * (float)fifths);
}

/* In squares of 2x2 texels, which take a third of the bytes. */
static void draw_cloud(const struct recipe *recipe, struct raster *raster)
{
    const struct drawing *drawing = drawing_of(recipe);
    for (int32_t y = 0; y < raster->size.height; y += 2) {
        for (int32_t x = 0; x < raster->size.width; x += 2) {
            const struct rgba colour = cloud_at(recipe, x % drawing->width, y % drawing->height);
            for (int32_t corner = 0; corner < 4; corner++)
                raster_set(raster, x + corner % 2, y + corner / 2, colour);
        }
    }
}

static bool sheds_light(const struct recipe *recipe, uint8_t ink)
{
    return recipe->inks[0] != INK_NONE || ink_set_has(&art_sprites[recipe->sprite].glowing, ink);
}

/* The light at a point, in the drawing's pixels. It has the most vivid colour near it, not a white core's. */
static struct rgba halo_at(const struct recipe *recipe, float x, float y)
{
    float light = 0, most_vivid = 0;
    enum ink tint = INK_WHITE;
    for (int32_t row = (int32_t)floorf(y) - HALO_REACH; row <= (int32_t)floorf(y) + HALO_REACH; row++) {
        for (int32_t column = (int32_t)floorf(x) - HALO_REACH; column <= (int32_t)floorf(x) + HALO_REACH;
             column++) {
            const uint8_t ink = ink_at(recipe, column, row);
            if (ink == INK_NONE || !sheds_light(recipe, ink))
                continue;
            const struct rgb rgb = art_palette[ink].rgb;
            const int32_t high = max_of(rgb.red, max_of(rgb.green, rgb.blue));
            const int32_t low = min_of(rgb.red, min_of(rgb.green, rgb.blue));
            const float nearness =
                fmaxf(0, 1 - hypotf((float)column + 0.5F - x, (float)row + 0.5F - y) / (HALO_REACH + 1));
            const float vividness = nearness * (float)(high - low + 20);
            light += nearness * nearness * (float)high / UINT8_MAX;
            tint = vividness > most_vivid ? ink : tint;
            most_vivid = fmaxf(most_vivid, vividness);
        }
    }
    /* Enemy fire outshines all else. */
    return rgba_of_ink(tint, (tint == INK_DANGER ? 0.68F : 0.42F) * (1 - expf(-0.5F * light)));
}

static void draw_glowing(const struct recipe *recipe, struct raster *raster)
{
    for (int32_t y = 0; y < raster->size.height; y++) {
        for (int32_t x = 0; x < raster->size.width; x++) {
            const uint8_t ink = ink_at(recipe, x / HALO_DETAIL - HALO_REACH, y / HALO_DETAIL - HALO_REACH);
            raster_set(raster, x, y,
                       ink != INK_NONE
                           ? rgba_of_ink(ink, 1)
                           : halo_at(recipe, ((float)x + 0.5F) / (float)HALO_DETAIL - (float)HALO_REACH,
                                     ((float)y + 0.5F) / (float)HALO_DETAIL - (float)HALO_REACH));
        }
    }
}

static bool is_near_drawing(const struct recipe *recipe, int32_t x, int32_t y)
{
    const int32_t reach = recipe->thickness;
    for (int32_t down = -reach; down <= reach; down++)
        for (int32_t across = -reach; across <= reach; across++)
            if (across * across + down * down <= reach * (reach + 1) &&
                ink_at(recipe, x + across, y + down) != INK_NONE)
                return true;
    return false;
}

static void draw_outline(const struct recipe *recipe, struct raster *raster)
{
    for (int32_t y = 0; y < raster->size.height; y++)
        for (int32_t x = 0; x < raster->size.width; x++)
            if (is_near_drawing(recipe, x - recipe->thickness, y - recipe->thickness))
                raster_set(raster, x, y, rgba_of_ink(recipe->inks[0], 0.8F));
}

/* With `border` more of its pixels on each side. */
static struct recipe recipe_of(const struct stamp *stamp, int32_t border)
{
    const struct drawing *drawing = &art_sprites[stamp->sprite].pixels[stamp->zoom.tier];
    const struct extent texels = {drawing->width + 2 * border, drawing->height + 2 * border};
    return (struct recipe){
        .draw = art_sprites[stamp->sprite].cloud ? draw_cloud : draw_plain,
        .texels = texels,
        .size = {texels.width * stamp->zoom.times, texels.height * stamp->zoom.times},
        .sprite = stamp->sprite,
        .tier = stamp->zoom.tier,
        .frame = sprite_frame(stamp->sprite, drawing, stamp->age),
        .inks = {stamp->ink},
        .thickness = border,
        .flags = (stamp->flip_x ? RECIPE_FLIP_X : 0U) | (stamp->flip_y ? RECIPE_FLIP_Y : 0U),
    };
}

static struct rect place_of(const struct recipe *recipe, const struct stamp *stamp, int32_t x, int32_t y)
{
    const int32_t border = recipe->thickness * stamp->zoom.times;
    return (struct rect){x - border, y - border, recipe->size.width, recipe->size.height};
}

static bool has_halo(const struct stamp *stamp)
{
    if (stamp->ink != INK_NONE)
        return art_palette[stamp->ink].glows;
    return !ink_set_is_empty(&art_sprites[stamp->sprite].glowing);
}

void collage_sprite(const struct canvas *canvas, const struct stamp *stamp, int32_t x, int32_t y)
{
    struct recipe recipe = recipe_of(stamp, has_halo(stamp) ? HALO_REACH : 0);
    if (has_halo(stamp)) {
        recipe.draw = draw_glowing;
        recipe.texels =
            (struct extent){recipe.texels.width * HALO_DETAIL, recipe.texels.height * HALO_DETAIL};
    }
    const struct rect place = place_of(&recipe, stamp, x, y);
    collage_add(canvas, recipe, place);
    /* A hit's flash is too brief to wait for its image, so the first hit brings those of the other frames. */
    for (recipe.frame = 0; stamp->ink == INK_WHITE && recipe.frame < drawing_of(&recipe)->frames;
         recipe.frame++)
        collage_prepare(canvas, recipe, place);
}

void collage_backdrop_sprite(const struct canvas *canvas, const struct stamp *stamp, int32_t x, int32_t y)
{
    struct recipe recipe = recipe_of(stamp, 0);
    const struct rect place = place_of(&recipe, stamp, x, y);
    recipe.size = collage_reduced(place, LARGEST_BACKDROP);
    collage_add(canvas, recipe, place);
}

void collage_outline(const struct canvas *canvas, const struct stamp *stamp, int32_t x, int32_t y,
                     int32_t thickness)
{
    struct recipe recipe = recipe_of(stamp, thickness);
    recipe.draw = draw_outline;
    collage_add(canvas, recipe, place_of(&recipe, stamp, x, y));
}

/* The texels of as many whole copies as cover about `length`. A larger area takes several such images. */
static int32_t repeated(int32_t period, int32_t length, int32_t grain, int32_t longest)
{
    const int32_t wanted = min_of(collage_length_class(length / grain + 1), longest);
    return period * ((wanted + period - 1) / period);
}

void collage_pattern(const struct canvas *canvas, const struct stamp *stamp, struct rect area, int32_t x,
                     int32_t y, bool is_backdrop)
{
    enum { WIDEST = 128, HIGHEST = 32 };
    const int32_t grain = stamp->zoom.times;
    struct recipe recipe = recipe_of(stamp, 0);
    const struct extent period = recipe.size;
    recipe.texels = (struct extent){repeated(recipe.texels.width, area.width, grain, WIDEST),
                                    area.height <= period.height
                                        ? recipe.texels.height
                                        : repeated(recipe.texels.height, area.height, grain, HIGHEST)};
    const struct extent step = {recipe.texels.width * grain, recipe.texels.height * grain};
    struct rect place = {0, 0, step.width, step.height};
    recipe.size = step;
    if (is_backdrop && step.width * step.height > LARGEST_BACKDROP) {
        /* Stretched copies do not meet exactly, so they overlap. */
        place.width = ++recipe.texels.width * grain;
        place.height = (recipe.texels.height += area.height > period.height) * grain;
        recipe.size = collage_reduced(place, LARGEST_BACKDROP);
    }

    area = rect_intersection(area, collage_of_pixels(canvas->collage, canvas->clip));
    for (place.y = area.y - wrap(area.y - y, period.height); place.y < area.y + area.height;
         place.y += step.height)
        for (place.x = area.x - wrap(area.x - x, period.width); place.x < area.x + area.width;
             place.x += step.width)
            collage_add_part(canvas, recipe, place, area);
}

void collage_sprite_in(const struct canvas *canvas, const struct stamp *stamp, struct rect room)
{
    /* A finer drawing may be a little smaller than its room, or a little larger. */
    enum { LEAST_PERCENT = 80, MOST_PERCENT = 104 };
    struct stamp fitted = *stamp;
    for (fitted.zoom.tier = TIER_LARGE;; fitted.zoom.tier--) {
        const struct drawing *drawing = &art_sprites[stamp->sprite].pixels[fitted.zoom.tier];
        const int32_t percent =
            min_of(100 * room.width / drawing->width, 100 * room.height / drawing->height);
        fitted.zoom.times = max_of(1, percent * MOST_PERCENT / (100 * 100));
        if (100 * 100 * fitted.zoom.times < LEAST_PERCENT * percent && fitted.zoom.tier > TIER_SMALL)
            continue;
        collage_sprite(canvas, &fitted, room.x + (room.width - drawing->width * fitted.zoom.times) / 2,
                       room.y + (room.height - drawing->height * fitted.zoom.times) / 2);
        return;
    }
}
