/* A followed log that can be entered at any tick, with the places where something happened. */
#ifndef PLAY_TIMELINE_H
#define PLAY_TIMELINE_H

#include "play/play.h"

enum landmark_kind { LANDMARK_LEVEL, LANDMARK_DEATH };

struct landmark {
    enum landmark_kind kind;
    uint32_t at;
    int32_t level;
};

/* Starts zeroed. */
struct timeline {
    struct play play;   /* where it stands: play_advance moves it on */
    int32_t best_score; /* the highest that the run ever has */
    struct landmark *landmarks;
    size_t landmark_count;
    uint8_t *snapshots; /* evenly spaced: each a struct progress, and then the mode's state */
};

/* A copy of `source`, as far as that has got, standing at its first tick. False if memory is short. */
bool timeline_open(struct timeline *timeline, const struct play *source);
void timeline_free(struct timeline *timeline);

static inline uint32_t timeline_length(const struct timeline *timeline)
{
    return timeline->play.log.ticks;
}

/* To the state that playing there gives. A place outside the log stands for its nearer end. */
void timeline_seek(struct timeline *timeline, int64_t at);
/* Where the next level starts, or the log ends; backwards, where this one did, or if it just has, the last.
 */
uint32_t timeline_level_start(const struct timeline *timeline, int32_t direction);

#endif
