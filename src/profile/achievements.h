/* Medals and levels reached. */
#ifndef PROFILE_ACHIEVEMENTS_H
#define PROFILE_ACHIEVEMENTS_H

#include "profile/profile.h"

enum { ALL_THE_WAY = 1000 };

static inline size_t achievements_medal_count(const struct mode *mode)
{
    return mode->medals ? mode->medals->count : 0;
}

/* As YYYYMMDD; 0 if it is still to win. */
int32_t achievements_day_won(const struct profile *profile, const struct mode *mode,
                             const struct medal *medal);
medal_set achievements_medals(const struct profile *profile, const struct mode *mode);
/* The furthest that any run has got towards a score or a feat. */
int32_t achievements_best(const struct profile *profile, const struct mode *mode, const struct medal *medal);
/* The last that may be practised; at least 1. */
int32_t achievements_level_reached(const struct profile *profile, const struct mode *mode);

struct approach {
    const struct medal *medal;      /* NULL: all have been won */
    int32_t measure;                /* where the run got to; 0 for a time, if it was not won */
    int32_t share;                  /* of ALL_THE_WAY */
    const struct ship_choice *ship; /* that it opens, or NULL */
};

/* Of the medals still to win, the one that the recording's run came nearest. Those that open a ship come
 * first. */
struct approach achievements_nearest(const struct profile *profile, const struct play *play);

/* Notes today as the day on which something was first done. False if it was done before. */
bool achievements_mark(struct profile *profile, const struct mode *mode, const char *kind, const char *id);
/* After each tick. Returns the medals that have just been won for the first time. */
medal_set achievements_follow(struct profile *profile, const struct play *play);
/* When a recording ends: keeps how near it came to each medal. */
void achievements_settle(struct profile *profile, const struct play *play);
/* Writes the career, once it has grown. */
void achievements_keep_career(struct profile *profile);

#endif
