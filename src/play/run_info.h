/* Which run it is, and whose: all that is known of it before its first tick. */
#ifndef PLAY_RUN_INFO_H
#define PLAY_RUN_INFO_H

#include "sim/mode.h"
#include "util/date.h"
#include "util/name.h"

enum { MAX_CODE_LENGTH = 40, LOWEST_SPEED = 50, FULL_SPEED = 100 };

/* See play/challenge.h. */
struct challenge_code {
    char text[MAX_CODE_LENGTH + 1];
};

struct run_info {
    const struct mode *mode;
    struct setup setup;
    bool practice;
    int32_t slowed_to; /* the lowest speed at which it was played, in percent; 0 if never slowed */
    /* The rest do not bear on play, and may be left empty or changed later. */
    uint64_t id; /* as in the score table */
    struct name names[MAX_PLAYERS];
    struct date date;
    int32_t attempt;             /* at a daily run, from 1 */
    struct challenge_code raced; /* the run that it took its setup from, and so a seed that was known */
};

/* Everybody knows a daily run's seed, so that is no advantage. */
static inline bool run_info_knew_its_seed(const struct run_info *info)
{
    return info->raced.text[0] != '\0' && info->setup.daily == 0;
}

/* For one from a stranger: whether a replay could have it as its header. */
bool run_info_is_playable(const struct run_info *info);

#endif
