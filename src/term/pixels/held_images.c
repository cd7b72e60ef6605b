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

int32_t held_images_use(struct held_images *held, const struct recipe *recipe)
{
    int32_t number = *bucket_of(held, recipe);
    while (number != NO_IMAGE && memcmp(&held->images[number].recipe, recipe, sizeof *recipe) != 0)
        number = held->images[number].next;
    held->images[number].last_frame = held->frame;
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

/* Returns the lowest free number, which is the shortest to send, or NO_IMAGE. */
static int32_t make_room(struct held_images *held, int64_t bytes, struct buffer *out)
{
    for (;;) {
        int32_t vacant = NO_IMAGE, oldest = NO_IMAGE;
        uint64_t oldest_frame = held->frame;
        for (int32_t number = MAX_HELD_IMAGES; number > 0; number--) {
            if (!held->images[number].recipe.draw) {
                vacant = number;
            } else if (held->images[number].last_frame < oldest_frame) {
                oldest = number;
                oldest_frame = held->images[number].last_frame;
            }
        }
        if (vacant != NO_IMAGE && held->bytes + bytes <= MAX_HELD_BYTES)
            return vacant;
        if (oldest == NO_IMAGE)
            return NO_IMAGE;
        release(held, oldest, out);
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
    upload(number, recipe, linear, out);
    int32_t *bucket = bucket_of(held, recipe);
    held->images[number] = (struct held_image){*recipe, held->frame, *bucket};
    *bucket = number;
    held->bytes += bytes_of(recipe);
    return number;
}
