/*
 * Mixes effects and one tune into stereo. mixer_mix allocates nothing, takes no lock and does no I/O, so a
 * device may call it in real time while one other thread starts effects and a third supplies the tune.
 * Samples are -1 to 1, left then right.
 */
#ifndef AUDIO_MIXER_H
#define AUDIO_MIXER_H

#include <stdatomic.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { MIXER_VOICES = 24, MIXER_COPIES = 4, MIXER_QUEUE = 64, MIXER_TUNE_FRAMES = 32768 };

#define MIXER_CEILING 0.95F

/* Stereo at the mixer's rate. Must outlive the mixer. */
struct clip {
    float *samples;
    size_t frames;
};

struct mixer_voice {
    const struct clip *clip; /* NULL when free */
    float left, right;
    size_t played;
};

struct mixer {
    size_t fade_frames;
    float ramp, recovery, lift_glide, mellowing;

    _Atomic int32_t music_volume, effects_volume;
    atomic_bool silent, lifted;

    /* Two rings, each with one writer and one reader. The counts only grow. */
    struct mixer_voice queue[MIXER_QUEUE];
    atomic_size_t queue_written, queue_read;
    float tune[MIXER_TUNE_FRAMES][2];
    atomic_size_t tune_written, tune_read;
    atomic_size_t tune_begins; /* frames before this belong to a tune that has been ended */

    struct mixer_voice voices[MIXER_VOICES];
    float music_gain, effects_gain, limiter_gain;
    size_t faded;
    float lift;      /* 0 to 1, gliding */
    float between;   /* how far a lifted tune is from the frame at `tune_read` to the next */
    float mellow[2]; /* the tune without its treble */
};

void mixer_init(struct mixer *mixer, int32_t rate);

/* 0 to 100 each; the gain is the square of the share, reached within 10 ms. */
void mixer_set_volumes(struct mixer *mixer, int32_t music, int32_t effects);
/* While silent, effects are dropped and the tune waits. */
void mixer_set_silent(struct mixer *mixer, bool silent);
/*
 * A lifted tune is read faster, like a tape, so it rises a whole tone and keeps its place; it is also louder
 * and brighter. That needs no second recording, so it serves a player's own tunes too.
 */
void mixer_set_lifted(struct mixer *mixer, bool lifted);

/*
 * `pan` is -100 to 100. With every voice busy, or MIXER_COPIES of this clip playing, the one that has played
 * longest gives way. A clip started twice between two mixes plays once, as it would only be louder.
 */
void mixer_play(struct mixer *mixer, const struct clip *clip, int32_t pan);

/* How many frames mixer_add_tune can take. */
size_t mixer_tune_room(const struct mixer *mixer);
void mixer_add_tune(struct mixer *mixer, const float *samples, size_t frames);
/* What has been added so far fades out within a quarter second; what is added next follows it. */
void mixer_end_tune(struct mixer *mixer);

/* Never beyond MIXER_CEILING: a limiter turns the whole down instead. */
void mixer_mix(struct mixer *mixer, float *out, size_t frames);

#endif
