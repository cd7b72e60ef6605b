/* The shape of compiled art, shared by the art compiler and the game. */
#ifndef GFX_DRAWING_H
#define GFX_DRAWING_H

#include <stdbool.h>
#include <stdint.h>

/* The terminal sizes that sprites are drawn for: 40x16, 80x24, 120x40 and 200x50. */
enum tier { TIER_TINY, TIER_SMALL, TIER_MEDIUM, TIER_LARGE, TIER_COUNT };

struct ink_colours {
    uint8_t of_256, of_16, of_8;
    bool lit_in_mono;
};

struct drawing {
    int32_t width, height, frames; /* no frames: not drawn for this tier */
    /* Frame after frame, row after row: inks, or characters in ASCII art. 0 is transparent. */
    const uint8_t *cells;
};

struct sprite {
    int32_t ticks_per_frame;
    uint8_t ink; /* its one colour in ASCII and on slow links */
    struct drawing pixels[TIER_COUNT], ascii[TIER_COUNT];
};

#endif
