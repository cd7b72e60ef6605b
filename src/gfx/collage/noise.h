/* Smooth noise, for clouds and flames. The same arguments always give the same value. */
#ifndef GFX_COLLAGE_NOISE_H
#define GFX_COLLAGE_NOISE_H

#include <stdint.h>

/* From 0 to 1, with features about 1 wide and finer ones on top of them. */
float noise_at(float x, float y, uint32_t seed);

#endif
