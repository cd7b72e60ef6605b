/*
 * A private PulseAudio whose only output is recorded in real time, so that a test can hear a program.
 * On a busy machine the sound may have gaps: make a sound again and again until pulse_heard says so.
 */
#ifndef SUPPORT_PULSE_H
#define SUPPORT_PULSE_H

#include "gen/sound_ids.h"
#include "support/sandbox.h"

#include <sys/types.h>

struct pulse {
    struct path_text socket;
    /* "PULSE_SERVER=...": the one change that a program in the same sandbox needs to play here. */
    char variable[sizeof(struct path_text) + 32];

    pid_t server, recorder;
    struct path_text recording;
    size_t mark;
    size_t searched[SOUND_COUNT];
};

/* Returns once it is recording. Points the sandbox's ALSA at PulseAudio. */
void pulse_start(struct pulse *pulse, const struct sandbox *sandbox);
/* Harmless on one that is zeroed or stopped already, so it suits a teardown. */
void pulse_stop(struct pulse *pulse);
void pulse_freeze(const struct pulse *pulse, bool frozen);

/* The rest look only at what has been recorded since the start, or since this was last called. */
void pulse_forget(struct pulse *pulse);
/* Whether a built-in effect, or the opening of a tune, is there: by correlation, so at any volume. */
bool pulse_heard(struct pulse *pulse, enum sound_id sound);
/* The same, waiting for it. False only after PATIENCE_SECONDS. */
bool pulse_await(struct pulse *pulse, enum sound_id sound);

struct pulse_levels {
    double seconds;
    double left, right;   /* peaks, 0 to 1; exactly 0 for silence */
    double quiet_seconds; /* of silence at the end */
};

struct pulse_levels pulse_levels(const struct pulse *pulse);
/* Waits until the recording ends in this much silence. False only after PATIENCE_SECONDS. */
bool pulse_await_quiet(const struct pulse *pulse, double seconds);

#endif
