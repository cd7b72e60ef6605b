/*
 * How far ahead a joiner runs, so that each command reaches the host just before its tick. The joiner counts
 * its own ticks, which are called beats. It sends a beat's number, and the host answers with its clock as
 * that arrived. A host's clock is the number of its next tick, less what is left of the countdown.
 */
#ifndef LOBBY_PACE_H
#define LOBBY_PACE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { BEATS_PER_PING = 10, PACE_SAMPLES = 24 };

/* Starts zeroed. */
struct pace {
    int32_t beat, first_beat; /* the second is of this stretch of play */
    bool counting_down;
    int32_t offsets[PACE_SAMPLES]; /* of the host's clock from the beat, the latest few */
    size_t samples;
};

/* When play resumes. The clock is as the host last told it. */
void pace_restart(struct pace *pace, int32_t clock);
bool pace_wants_ping(const struct pace *pace);
void pace_take_answer(struct pace *pace, int32_t beat, int32_t clock);

/* Beats until play begins, where `next` is the first tick that has no command yet. */
int32_t pace_countdown(const struct pace *pace, uint32_t next);
/*
 * Counts a beat. Returns how many ticks its command is for: one, but now and then two, or none if it
 * `may_rest`, to change the lead gently.
 */
int32_t pace_beat(struct pace *pace, uint32_t next, bool may_rest);

#endif
