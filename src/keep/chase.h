/* What there is to chase, and how far the player has got: medals, levels and the daily streak. */
#ifndef KEEP_CHASE_H
#define KEEP_CHASE_H

#include "keep/records.h"

enum { ALL_THE_WAY = 1000 };

static inline size_t chase_medal_count(const struct mode *mode)
{
    return mode->medals ? mode->medals->count : 0;
}

/* As YYYYMMDD; 0 if it is still to win. */
int32_t chase_day_won(const struct records *records, const struct mode *mode, const struct medal *medal);
medal_set chase_medals(const struct records *records, const struct mode *mode);
/* The furthest that any run has got towards a score or a feat. */
int32_t chase_best(const struct records *records, const struct mode *mode, const struct medal *medal);
/* The last that may be practised; at least 1. */
int32_t chase_level_reached(const struct records *records, const struct mode *mode);

struct streak {
    int32_t days, longest; /* the first lasts until a whole day has been missed */
    bool played_today;
};

struct streak chase_streak(const struct records *records, const struct mode *mode);

struct approach {
    const struct medal *medal; /* NULL: all have been won */
    int32_t measure;           /* where the run got to; 0 for a time, if it was not won */
    int32_t share;             /* of ALL_THE_WAY */
};

/* Of the medals still to win, the one that the sitting's run came nearest. */
struct approach chase_nearest(const struct records *records, const struct play *play);

/* After each tick. Returns the medals that have just been won for the first time. */
medal_set chase_follow(struct records *records, const struct play *play);
/* When a sitting ends: keeps how near it came to each medal. */
void chase_settle(struct records *records, const struct play *play);

#endif
