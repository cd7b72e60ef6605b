/* The shape of compiled art, shared by the art compiler and the game. */
#ifndef GFX_DRAWING_H
#define GFX_DRAWING_H

#include <stdbool.h>
#include <stdint.h>

/* The terminal sizes that sprites are drawn for: 40x16, 80x24, 120x40 and 200x50. */
enum tier { TIER_TINY, TIER_SMALL, TIER_MEDIUM, TIER_LARGE, TIER_COUNT };

enum { MAX_INKS = 128 };

struct rgb {
    uint8_t red, green, blue;
};

struct ink_colours {
    uint8_t of_256, of_16, of_8;
    bool lit_in_mono;
    struct rgb rgb;
    bool exact;  /* `rgb` is its own, and not that of `of_256` */
    bool starry; /* stars show on it */
    bool glows;  /* in real pixels */
};

struct ink_set {
    uint64_t words[MAX_INKS / 64];
};

static inline bool ink_set_has(const struct ink_set *set, uint8_t ink)
{
    return set->words[ink / 64] >> ink % 64 & 1;
}

static inline bool ink_set_is_empty(const struct ink_set *set)
{
    return (set->words[0] | set->words[1]) == 0;
}

static inline void ink_set_add(struct ink_set *set, uint8_t ink)
{
    set->words[ink / 64] |= (uint64_t)1 << ink % 64;
}

/* A colour of the 256 beyond the first 16, which each terminal chooses for itself. */
static inline struct rgb rgb_of_256(uint8_t colour)
{
    enum { CUBE = 16, GREYS = 232 };
    static const uint8_t levels[6] = {0, 95, 135, 175, 215, 255};
    if (colour >= GREYS) {
        const uint8_t grey = (uint8_t)(8 + 10 * (colour - GREYS));
        return (struct rgb){grey, grey, grey};
    }
    const int32_t place = colour - CUBE;
    return (struct rgb){levels[place / 36], levels[place / 6 % 6], levels[place % 6]};
}

struct drawing {
    int32_t width, height, frames; /* no frames: not drawn for this tier */
    /* Frame after frame, row after row: inks, or characters in ASCII art. 0 is transparent. */
    const uint8_t *cells;
};

struct sprite {
    int32_t ticks_per_frame;
    uint8_t ink; /* its one colour in ASCII and on slow links */
    struct drawing pixels[TIER_COUNT], ascii[TIER_COUNT];
    struct ink_set glowing; /* the inks that shed light in real pixels */
    bool fireball;          /* in real pixels, a computed explosion takes its place */
    bool cloud;             /* in real pixels, it is blurred and translucent */
};

#endif
