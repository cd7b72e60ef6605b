#include "term/pixels/held_images.h"

#include "term/pixels/png.h"
#include "term/pixels/protocol.h"

#include <math.h>
#include <string.h>

static int32_t *bucket_of(struct held_images *held, const struct recipe *recipe)
{
    uint64_t words[sizeof *recipe / sizeof(uint64_t)];
    memcpy(words, recipe, sizeof words);
    uint64_t hash = 0;
    for (size_t i = 0; i < COUNT_OF(words); i++)
        hash = (hash ^ hash >> 32 ^ words[i]) * 0x9e3779b97f4a7c15U;
    return &held->buckets[(hash >> 32) % HELD_BUCKETS];
}

static int64_t bytes_of(const struct recipe *recipe)
{
    const struct extent size = recipe_image_size(recipe);
    return (int64_t)size.width * size.height * 4;
}

void held_images_keep(struct held_images *held, int32_t number)
{
    held->images[number].last_frame = held->frame;
}

int32_t held_images_use(struct held_images *held, const struct recipe *recipe)
{
    int32_t number = *bucket_of(held, recipe);
    while (number != NO_IMAGE && memcmp(&held->images[number].recipe, recipe, sizeof *recipe) != 0)
        number = held->images[number].next;
    held_images_keep(held, number);
    return number;
}

int32_t held_images_use_stand_in(struct held_images *held, const struct recipe *recipe)
{
    enum { MOST_FRAMES = 16 };
    const bool animated = recipe->sprite != SPRITE_NONE || recipe->burst;
    struct recipe other = *recipe;
    int32_t number = NO_IMAGE;
    for (int32_t back = 1; animated && back < MOST_FRAMES && number == NO_IMAGE; back++) {
        other.frame = wrap(recipe->frame - back, MOST_FRAMES);
        number = held_images_use(held, &other);
    }
    return number;
}

static void release(struct held_images *held, int32_t number, struct buffer *out)
{
    struct held_image *image = &held->images[number];
    int32_t *link = bucket_of(held, &image->recipe);
    while (*link != number)
        link = &held->images[*link].next;
    *link = image->next;
    held->bytes -= bytes_of(&image->recipe);
    image->recipe.draw = NULL;
    graphics_release(out, number);
}

void held_images_release_all(struct held_images *held, struct buffer *out)
{
    for (int32_t number = 1; number <= MAX_HELD_IMAGES; number++)
        if (held->images[number].recipe.draw)
            release(held, number, out);
}

/*
 * Returns the lowest free number, which is the shortest to send, or NO_IMAGE. An image goes sooner if it is
 * cheap to send again, or if it is large and memory is short: one old backdrop makes room for many sprites.
 */
static int32_t make_room(struct held_images *held, int64_t bytes, struct buffer *out)
{
    for (;;) {
        const bool fits = held->bytes + bytes <= MAX_HELD_BYTES;
        int32_t victim = NO_IMAGE;
        double most_waste = 0;
        for (int32_t number = 1; number <= MAX_HELD_IMAGES; number++) {
            const struct held_image *image = &held->images[number];
            if (!image->recipe.draw && fits)
                return number;
            if (!image->recipe.draw)
                continue;
            const double waste = (double)(held->frame - image->last_frame) *
                                 (double)(fits ? 1 : bytes_of(&image->recipe)) / image->sent;
            if (waste > most_waste) {
                victim = number;
                most_waste = waste;
            }
        }
        if (victim == NO_IMAGE)
            return NO_IMAGE;
        release(held, victim, out);
    }
}

/* Blended in linear light, a faint halo comes out much brighter. This makes it look the same. */
static void weaken_opacity(struct raster *raster)
{
    for (struct rgba *colour = raster->palette; colour < raster->palette + raster->colour_count; colour++)
        colour->alpha = (uint8_t)lroundf((float)OPAQUE * powf((float)colour->alpha / (float)OPAQUE, 1.9F));
}

static void upload(int32_t number, const struct recipe *recipe, bool linear, struct buffer *out)
{
    struct raster raster;
    struct buffer png = {.failed = !raster_create(&raster, recipe->texels)};
    if (!png.failed) {
        recipe->draw(recipe, &raster);
        if (linear)
            weaken_opacity(&raster);
        png_write(&raster, recipe->size, recipe->margin, &png);
        graphics_upload(out, number, &png);
    }
    out->failed |= png.failed;
    raster_free(&raster);
    buffer_free(&png);
}

int32_t held_images_upload(struct held_images *held, const struct recipe *recipe, bool linear,
                           struct buffer *out)
{
    const int32_t number = make_room(held, bytes_of(recipe), out);
    if (number == NO_IMAGE)
        return NO_IMAGE;
    const size_t before = out->length;
    upload(number, recipe, linear, out);
    int32_t *bucket = bucket_of(held, recipe);
    held->images[number] =
        (struct held_image){*recipe, held->frame, (int32_t)(out->length - before), *bucket};
    *bucket = number;
    held->bytes += bytes_of(recipe);
    return number;
}
