/* Changes the rate of a stereo stream with a windowed sinc, drawing on its source as it needs to. */
#ifndef AUDIO_RESAMPLER_H
#define AUDIO_RESAMPLER_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { RESAMPLER_HISTORY = 256, RESAMPLER_BLOCK = 512, RESAMPLER_ZEROS = 8, RESAMPLER_DETAIL = 512 };

/* Gives up to `frames`, and 0 only at the end. */
typedef size_t resampler_source(void *context, float *out, size_t frames);

struct resampler {
    resampler_source *source;
    void *context;
    int64_t from_rate, to_rate;
    int64_t reach; /* source frames to each side that go into one of ours */
    float cutoff;  /* as a share of the source's band */
    float kernel[RESAMPLER_ZEROS * RESAMPLER_DETAIL];

    float block[2 * RESAMPLER_BLOCK];
    size_t block_length, block_used;
    float history[RESAMPLER_HISTORY][2];
    int64_t taken, given;
    int64_t end; /* the source's length, once that is known */
};

void resampler_init(struct resampler *resampler, int32_t from_rate, int32_t to_rate, resampler_source *source,
                    void *context);
/* Fewer than `frames` only at the end. Equal rates leave the samples as they are. */
size_t resampler_read(struct resampler *resampler, float *out, size_t frames);

#endif
