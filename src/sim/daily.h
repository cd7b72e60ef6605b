/* A daily run: one game for the whole world, decided by the date alone. Days are written YYYYMMDD. */
#ifndef SIM_DAILY_H
#define SIM_DAILY_H

#include "base/numbers.h"

enum { TWISTS_PER_DAY = 2, MAX_GRADES = 25 };

/* A change to the rules for one day. */
struct twist {
    const char *name; /* at most 14 characters */
    const char *line; /* at most 34 */
};

/* How a stage went: a sign in the result that players paste. */
enum grade {
    GRADE_FLAWLESS, /* no hit; in a bonus stage, every alien */
    GRADE_CLEARED,
    GRADE_SHIP_LOST,
    GRADE_FELL /* the run ended here */
};

struct grades {
    enum grade list[MAX_GRADES];
    int32_t count;
    int32_t per_row; /* the stages of a level */
};

struct daily {
    uint64_t (*seed)(int32_t day);
    /* `which` is below TWISTS_PER_DAY. */
    const struct twist *(*twist)(int32_t rules, int32_t day, int32_t which);
    /* Among the variants of that version of the rules. */
    int32_t (*ship)(int32_t rules, int32_t day);
    /* Of the stages played so far. */
    struct grades (*grades)(const void *state);
};

#endif
