/* Logged runs of every kind that a replay must hold, for tests, the corpus and the benchmark. */
#ifndef SUPPORT_RECORDED_H
#define SUPPORT_RECORDED_H

#include "play/replay.h"

enum manner {
    MANNER_KEYS,      /* the novice, in a terminal without releases */
    MANNER_HAMMERING, /* and striking the fire key all the while */
    MANNER_MOUSE,     /* a pointer that leads where the autopilot would go, at fractions of a unit */
    MANNER_PAIR,      /* the novice, and a restless second player */
    MANNER_CONTINUED, /* past a save point, on for a while, and then again from there */
    MANNER_EXPERT,    /* the autopilot's commands, given as a player's */
    MANNER_COUNT
};

const char *manner_name(enum manner manner);
bool manner_suits(enum manner manner, const struct mode *mode);

struct take {
    const struct mode *mode;
    enum manner manner;
    enum difficulty difficulty;
    uint64_t seed;
    int32_t ticks; /* at most, in its last segment */
};

/* Starts a logged run in `play`, and plays it. */
void take_play(struct play *play, struct take take);
void take_play_daily(struct play *play, struct take take, int32_t day);

/* The run's replay. Free it. */
char *replay_text(const struct play *play);
/* Fails unless the text verifies, and ends in the very state that `played` has. */
void assert_replays_as(const char *text, const struct play *played);

/* Field by field, as far as they are reported: states have padding. */
void assert_same_state(const struct run *a, const struct run *b);

#endif
