/* What there is to chase in a game. Decided from events and state alone, so that a replay wins the same. */
#ifndef SIM_MEDAL_H
#define SIM_MEDAL_H

#include "sim/game.h"

enum { MAX_EVENT_KINDS = 160, MAX_MEDALS = 20 };

/* How often each of the mode's kinds of event has happened in a run. */
struct tally {
    int32_t of[MAX_EVENT_KINDS];
};

enum metal { METAL_BRONZE, METAL_SILVER, METAL_GOLD, METAL_FEAT };

enum measure {
    MEASURE_SCORE,   /* at least `target` points */
    MEASURE_SECONDS, /* a win within `target` seconds */
    MEASURE_PROGRESS /* `progress` reaches `target`, at any tick */
};

struct medal {
    const char *id;   /* stored in players' files, so it never changes */
    const char *name; /* at most 16 characters */
    const char *goal; /* at most 44: "Clear wave 1 without a hit" */
    enum metal metal;
    enum measure measure;
    int32_t target;
    enum difficulty least_difficulty;
    int32_t (*progress)(const void *state, const struct tally *tally);
};

struct medal_list {
    const struct medal *list;
    size_t count;
    /* For runs under the version of the rules before: the first of the same medals, with their targets then.
     */
    const struct medal_list *earlier;
};

#endif
