#include "gfx/collage/noise.h"

#include <math.h>

static float corner(int32_t x, int32_t y, uint32_t seed)
{
    uint32_t hash = (uint32_t)x * 0x9e3779b1U ^ (uint32_t)y * 0x85ebca77U ^ seed * 0xc2b2ae3dU;
    hash = (hash ^ hash >> 15) * 0x2c1b3c6dU;
    hash = (hash ^ hash >> 12) * 0x297a2d39U;
    return (float)(hash >> 16) / UINT16_MAX;
}

static float ease(float from, float to, float share)
{
    return from + (to - from) * share * share * (3 - 2 * share);
}

static float octave(float x, float y, uint32_t seed)
{
    const int32_t left = (int32_t)floorf(x), top = (int32_t)floorf(y);
    const float across = x - (float)left;
    return ease(ease(corner(left, top, seed), corner(left + 1, top, seed), across),
                ease(corner(left, top + 1, seed), corner(left + 1, top + 1, seed), across), y - (float)top);
}

float noise_at(float x, float y, uint32_t seed)
{
    return (4 * octave(x, y, seed) + 2 * octave(2 * x + y / 2, 2 * y - x / 2, seed + 1) +
            octave(4 * x - y, 4 * y + x, seed + 2)) /
           7;
}
