/* The sounds that the screen asks for. */
#ifndef UI_CUES_H
#define UI_CUES_H

#include "sim/run.h"

enum { MAX_CUES = 32 };

/* Starts zeroed. */
struct cues {
    struct cue {
        enum sound_id sound;
        int32_t pan;
    } list[MAX_CUES];
    size_t count;
    enum sound_id music;
    enum sound_id lifted_music; /* the music is lifted while it is this */
};

void cues_add(struct cues *cues, enum sound_id sound, int32_t pan);
/* The run's music, and a tick's events, each panned to its place as seen from `camera`. */
void cues_follow(struct cues *cues, const struct run *run, const struct events *events, struct vec camera);

#endif
