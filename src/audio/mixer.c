#include "audio/mixer.h"

#include "base/numbers.h"

#include <math.h>
#include <string.h>

/* How much quieter the far side is at full pan. A sound in one ear alone is tiring. */
static const float PAN_DEPTH = 0.75F;

void mixer_init(struct mixer *mixer, int32_t rate)
{
    memset(mixer, 0, sizeof *mixer);
    mixer->fade_frames = (size_t)min_of(rate / 4, MIXER_TUNE_FRAMES / 2);
    mixer->ramp = 100 / (float)rate;
    mixer->recovery = 4 / (float)rate;
    mixer->limiter_gain = 1;
}

void mixer_set_volumes(struct mixer *mixer, int32_t music, int32_t effects)
{
    mixer->music_volume = clamp(music, 0, 100);
    mixer->effects_volume = clamp(effects, 0, 100);
}

void mixer_set_silent(struct mixer *mixer, bool silent)
{
    mixer->silent = silent;
}

void mixer_play(struct mixer *mixer, const struct clip *clip, int32_t pan)
{
    const size_t written = mixer->queue_written;
    if (clip->frames == 0 || written - mixer->queue_read == MIXER_QUEUE)
        return;
    mixer->queue[written % MIXER_QUEUE] = (struct mixer_voice){
        .clip = clip,
        .left = 1 - PAN_DEPTH * (float)clamp(pan, 0, 100) / 100,
        .right = 1 + PAN_DEPTH * (float)clamp(pan, -100, 0) / 100,
    };
    mixer->queue_written = written + 1;
}

size_t mixer_tune_room(const struct mixer *mixer)
{
    return MIXER_TUNE_FRAMES - (mixer->tune_written - mixer->tune_read);
}

void mixer_add_tune(struct mixer *mixer, const float *samples, size_t frames)
{
    const size_t written = mixer->tune_written;
    for (size_t i = 0; i < frames; i++)
        memcpy(mixer->tune[(written + i) % MIXER_TUNE_FRAMES], &samples[2 * i], sizeof mixer->tune[0]);
    mixer->tune_written = written + frames;
}

void mixer_end_tune(struct mixer *mixer)
{
    mixer->tune_begins = mixer->tune_written;
}

static struct mixer_voice *older(struct mixer_voice *a, struct mixer_voice *b)
{
    return a && a->played >= b->played ? a : b;
}

static void start_voice(struct mixer *mixer, const struct mixer_voice *wanted)
{
    struct mixer_voice *unused = NULL;
    struct mixer_voice *oldest = NULL;
    struct mixer_voice *oldest_copy = NULL;
    int32_t copies = 0;
    for (struct mixer_voice *voice = mixer->voices; voice < mixer->voices + MIXER_VOICES; voice++) {
        if (!voice->clip) {
            unused = voice;
            continue;
        }
        oldest = older(oldest, voice);
        if (voice->clip == wanted->clip) {
            if (voice->played == 0)
                return;
            oldest_copy = older(oldest_copy, voice);
            copies++;
        }
    }
    struct mixer_voice *chosen = copies == MIXER_COPIES ? oldest_copy : unused ? unused : oldest;
    if (chosen)
        *chosen = *wanted;
}

static float gain_for(int32_t volume)
{
    return (float)(volume * volume) / (100 * 100);
}

static float ramped(float gain, float goal, float step)
{
    return gain < goal ? fminf(gain + step, goal) : fmaxf(gain - step, goal);
}

static void mix_effects(struct mixer *mixer, float *out, size_t frames, bool silent)
{
    for (; mixer->queue_read != mixer->queue_written; mixer->queue_read++)
        if (!silent)
            start_voice(mixer, &mixer->queue[mixer->queue_read % MIXER_QUEUE]);
    memset(out, 0, 2 * frames * sizeof *out);
    for (struct mixer_voice *voice = mixer->voices; voice < mixer->voices + MIXER_VOICES; voice++) {
        for (size_t i = 0; i < frames && voice->clip; i++) {
            out[2 * i] += voice->clip->samples[2 * voice->played] * voice->left;
            out[2 * i + 1] += voice->clip->samples[2 * voice->played + 1] * voice->right;
            if (++voice->played == voice->clip->frames)
                voice->clip = NULL;
        }
    }
    const float goal = silent ? 0 : gain_for(mixer->effects_volume);
    for (size_t i = 0; i < frames; i++) {
        mixer->effects_gain = ramped(mixer->effects_gain, goal, mixer->ramp);
        out[2 * i] *= mixer->effects_gain;
        out[2 * i + 1] *= mixer->effects_gain;
    }
    if (silent && mixer->effects_gain == 0)
        memset(mixer->voices, 0, sizeof mixer->voices);
}

static void mix_tune(struct mixer *mixer, float *out, size_t frames, bool silent)
{
    /* In this order, so that the tune never begins beyond what is written. */
    const size_t begins = mixer->tune_begins;
    const size_t written = mixer->tune_written;
    size_t read = mixer->tune_read;
    const float goal = silent ? 0 : gain_for(mixer->music_volume);
    for (size_t i = 0; i < frames; i++) {
        mixer->music_gain = ramped(mixer->music_gain, goal, mixer->ramp);
        if (read == written || (silent && mixer->music_gain == 0))
            continue;
        const bool ending = read < begins;
        mixer->faded = ending ? mixer->faded + 1 : 0;
        const float gain = mixer->music_gain * (1 - (float)mixer->faded / (float)mixer->fade_frames);
        out[2 * i] += mixer->tune[read % MIXER_TUNE_FRAMES][0] * gain;
        out[2 * i + 1] += mixer->tune[read % MIXER_TUNE_FRAMES][1] * gain;
        read++;
        if (mixer->faded == mixer->fade_frames || read == begins) {
            read = begins;
            mixer->faded = 0;
        }
    }
    mixer->tune_read = read;
}

static void limit(struct mixer *mixer, float *out, size_t frames)
{
    for (float *frame = out; frame < out + 2 * frames; frame += 2) {
        const float peak = fmaxf(fabsf(frame[0]), fabsf(frame[1]));
        float gain = fminf(mixer->limiter_gain + mixer->recovery, 1);
        if (peak * gain > MIXER_CEILING)
            gain = nextafterf(MIXER_CEILING / peak, 0);
        frame[0] *= gain;
        frame[1] *= gain;
        mixer->limiter_gain = gain;
    }
}

void mixer_mix(struct mixer *mixer, float *out, size_t frames)
{
    const bool silent = mixer->silent;
    mix_effects(mixer, out, frames, silent);
    mix_tune(mixer, out, frames, silent);
    limit(mixer, out, frames);
}
