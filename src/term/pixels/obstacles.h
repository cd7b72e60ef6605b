/* What stands in the way of real pixels. */
#ifndef TERM_PIXELS_OBSTACLES_H
#define TERM_PIXELS_OBSTACLES_H

#include "term/inquiry.h"
#include "term/tty.h"

/*
 * The sizes, in real pixels, beyond which the images would not fit their budget. A visitor can claim any
 * size, and the work of making images is the arcade's, so a visitor's bounds are lower.
 */
enum { NARROWEST_CELL = 4, LOWEST_CELL = 8, WIDEST_CELL = 64, HIGHEST_CELL = 128 };
enum { MOST_REAL_PIXELS = 4096 * 2400, MOST_LIMITED_REAL_PIXELS = 2560 * 1600 };

enum obstacle {
    OBSTACLE_NONE,
    OBSTACLE_NO_ANSWER, /* so far */
    OBSTACLE_UNSUPPORTED,
    OBSTACLE_FEW_COLOURS,
    OBSTACLE_SIZE,
    OBSTACLE_SLOW,
};

/* Any but OBSTACLE_SLOW, which only the pacer knows of. `canvas` is in cells. */
enum obstacle obstacle_to_pixels(const struct inquiry *inquiry, enum depth depth, struct tty_size canvas,
                                 bool limited);
/* For a player who has asked for real pixels. */
const char *obstacle_words(enum obstacle obstacle);

#endif
