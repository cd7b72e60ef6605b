#include "audio/resampler.h"

#include "base/numbers.h"

#include <math.h>
#include <string.h>

void resampler_init(struct resampler *resampler, int32_t from_rate, int32_t to_rate, resampler_source *source,
                    void *context)
{
    *resampler = (struct resampler){
        .source = source, .context = context, .from_rate = from_rate, .to_rate = to_rate, .end = INT64_MAX};
    const float narrowest = 4.0F * (float)RESAMPLER_ZEROS / (float)RESAMPLER_HISTORY;
    resampler->cutoff = fmaxf(fminf((float)to_rate / (float)from_rate, 1), narrowest);
    resampler->reach = (int64_t)ceilf((float)RESAMPLER_ZEROS / resampler->cutoff);
    resampler->kernel[0] = resampler->cutoff;
    for (size_t i = 1; i < COUNT_OF(resampler->kernel); i++) {
        const float x = (float)M_PI * (float)i / (float)RESAMPLER_DETAIL;
        const float hann_window = (1 + cosf(x / (float)RESAMPLER_ZEROS)) / 2;
        resampler->kernel[i] = resampler->cutoff * sinf(x) / x * hann_window;
    }
}

static float *history_at(struct resampler *resampler, int64_t frame)
{
    return resampler->history[(uint64_t)frame % RESAMPLER_HISTORY];
}

/* Silence follows the source's end. */
static void take_frame(struct resampler *resampler)
{
    if (resampler->block_used == resampler->block_length && resampler->taken < resampler->end) {
        resampler->block_length = resampler->source(resampler->context, resampler->block, RESAMPLER_BLOCK);
        resampler->block_used = 0;
        if (resampler->block_length == 0)
            resampler->end = resampler->taken;
    }
    float *frame = history_at(resampler, resampler->taken++);
    frame[0] = frame[1] = 0;
    if (resampler->block_used < resampler->block_length)
        memcpy(frame, &resampler->block[2 * resampler->block_used++], 2 * sizeof *frame);
}

static void interpolate(struct resampler *resampler, int64_t centre, float beyond, float *out)
{
    const float spacing = resampler->cutoff * (float)RESAMPLER_DETAIL;
    float left = 0;
    float right = 0;
    for (int64_t offset = 1 - resampler->reach; offset <= resampler->reach; offset++) {
        const int32_t index = (int32_t)(fabsf((float)offset - beyond) * spacing);
        if (index < (int32_t)COUNT_OF(resampler->kernel)) {
            const float *frame = history_at(resampler, centre + offset);
            left += frame[0] * resampler->kernel[index];
            right += frame[1] * resampler->kernel[index];
        }
    }
    out[0] = left;
    out[1] = right;
}

size_t resampler_read(struct resampler *resampler, float *out, size_t frames)
{
    for (size_t i = 0; i < frames; i++, resampler->given++) {
        const int64_t time = resampler->given * resampler->from_rate;
        const int64_t centre = time / resampler->to_rate;
        while (resampler->taken <= centre + resampler->reach)
            take_frame(resampler);
        if (centre >= resampler->end)
            return i;
        if (resampler->from_rate == resampler->to_rate)
            memcpy(&out[2 * i], history_at(resampler, centre), 2 * sizeof *out);
        else
            interpolate(resampler, centre, (float)(time % resampler->to_rate) / (float)resampler->to_rate,
                        &out[2 * i]);
    }
    return frames;
}
