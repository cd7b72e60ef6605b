#include "gfx/collage/raster.h"

#include "gfx/art.h"

#include <math.h>
#include <stdlib.h>

bool raster_create(struct raster *raster, struct extent size)
{
    *raster = (struct raster){
        .size = size, .texels = calloc((size_t)size.width, (size_t)size.height), .colour_count = 1};
    return raster->texels != NULL;
}

void raster_free(struct raster *raster)
{
    free(raster->texels);
    raster->texels = NULL;
}

static bool same_colour(struct rgba a, struct rgba b)
{
    return a.alpha == b.alpha && a.rgb.red == b.rgb.red && a.rgb.green == b.rgb.green &&
           a.rgb.blue == b.rgb.blue;
}

static int32_t place_in_palette(struct raster *raster, struct rgba colour)
{
    if (same_colour(raster->palette[raster->last_used], colour))
        return raster->last_used;
    for (int32_t place = 1; place < raster->colour_count; place++)
        if (same_colour(raster->palette[place], colour))
            return place;
    if (raster->colour_count == RASTER_COLOURS)
        return raster->last_used;
    raster->palette[raster->colour_count] = colour;
    return raster->colour_count++;
}

void raster_set(struct raster *raster, int32_t x, int32_t y, struct rgba colour)
{
    if (colour.alpha == 0 ||
        !rect_contains((struct rect){0, 0, raster->size.width, raster->size.height}, x, y))
        return;
    raster->last_used = place_in_palette(raster, colour);
    raster->texels[(ptrdiff_t)y * raster->size.width + x] = (uint8_t)raster->last_used;
}

static float within_one(float share)
{
    return fminf(1, fmaxf(0, share));
}

struct rgba rgba_of(struct rgb rgb, float opacity)
{
    enum { STEPS = 15 };
    return (struct rgba){rgb, (uint8_t)(lroundf(within_one(opacity) * (float)STEPS) * (OPAQUE / STEPS))};
}

struct rgba rgba_of_ink(enum ink ink, float opacity)
{
    return rgba_of(art_palette[ink].rgb, opacity);
}

static uint8_t mix(uint8_t from, uint8_t to, float share)
{
    return (uint8_t)lroundf((float)from + (float)(to - from) * within_one(share));
}

struct rgb rgb_mix(struct rgb from, struct rgb to, float share)
{
    return (struct rgb){mix(from.red, to.red, share), mix(from.green, to.green, share),
                        mix(from.blue, to.blue, share)};
}
