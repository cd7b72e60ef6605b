/* Which run it is, and whose: all that is known of it before its first tick. */
#ifndef PLAY_RUN_INFO_H
#define PLAY_RUN_INFO_H

#include "sim/mode.h"
#include "util/date.h"
#include "util/name.h"

struct run_info {
    const struct mode *mode;
    struct setup setup;
    bool practice;
    /* The rest do not bear on play, and may be left empty or changed later. */
    uint64_t id; /* as in the score table */
    struct name names[MAX_PLAYERS];
    struct date date;
};

/* For one from a stranger: whether a replay could have it as its header. */
bool run_info_is_playable(const struct run_info *info);

#endif
