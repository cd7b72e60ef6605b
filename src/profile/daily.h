/* The player's part in the daily runs. The career stores the days played; streaks are counted here. */
#ifndef PROFILE_DAILY_H
#define PROFILE_DAILY_H

#include "profile/profile.h"

/* A streak goes on over one missed day, but not over two in a row. */
struct streak {
    int32_t days, longest; /* the days played in it */
    bool played_today;
};

struct streak daily_streak(const struct profile *profile, const struct mode *mode);
bool daily_was_played(const struct profile *profile, const struct mode *mode, int32_t day);
/* How many runs of that day have scored. Only the latest month's are known. */
int32_t daily_attempts(const struct profile *profile, const struct mode *mode, int32_t day);

/* After each tick of a run that counts. True if the career has grown. */
bool daily_follow(struct profile *profile, const struct play *play);

#endif
