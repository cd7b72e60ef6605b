/* curses' colour pairs: each pen gets a number when it is first used. */
#ifndef TERM_PAIRS_H
#define TERM_PAIRS_H

#include "term/writer.h"

/* More than the pens that the palette can make. */
enum { MAX_PAIRS = 8192 };

/* Starts zeroed. Pair 0 is curses' own. */
struct pairs {
    int32_t count;
    int16_t slots[2 * MAX_PAIRS]; /* a hash table of numbers */
    struct pen pens[MAX_PAIRS];
};

/* The pen's number, under `limit`; or 0 if there are none left. `count` grows if it is new. */
int16_t pairs_find(struct pairs *pairs, struct pen pen, int32_t limit);

#endif
