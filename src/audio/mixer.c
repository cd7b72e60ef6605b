#include "audio/mixer.h"

#include "base/numbers.h"

#include <math.h>
#include <string.h>

/* How much quieter the far side is at full pan. A sound in one ear alone is tiring. */
static const float PAN_DEPTH = 0.75F;
/* What a lift adds to the tune's speed (two semitones), to its level, and to its treble. */
static const float LIFT_SPEED = 0.122462F, LIFT_LEVEL = 0.25F, LIFT_TREBLE = 0.6F;

void mixer_init(struct mixer *mixer, int32_t rate)
{
    memset(mixer, 0, sizeof *mixer);
    mixer->fade_frames = (size_t)min_of(rate / 4, MIXER_TUNE_FRAMES / 2);
    mixer->ramp = 100 / (float)rate;
    mixer->recovery = 4 / (float)rate;
    mixer->lift_glide = 5 / (float)rate;
    mixer->mellowing = fminf(9000 / (float)rate, 1); /* treble begins near 1.5 kHz */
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

void mixer_set_lifted(struct mixer *mixer, bool lifted)
{
    mixer->lifted = lifted;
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

/* Adds the tune's frame at `read` to `out`, and returns how many of the `ready` frames that has used. */
static size_t play_frame(struct mixer *mixer, float out[2], float gain, size_t read, size_t ready)
{
    const float *here = mixer->tune[read % MIXER_TUNE_FRAMES];
    const float *next = mixer->tune[(read + (ready > 1)) % MIXER_TUNE_FRAMES];
    for (size_t side = 0; side < 2; side++) {
        const float sample = here[side] + (next[side] - here[side]) * mixer->between;
        mixer->mellow[side] += (sample - mixer->mellow[side]) * mixer->mellowing;
        const float treble = sample - mixer->mellow[side];
        out[side] += (sample + mixer->lift * (LIFT_LEVEL * sample + LIFT_TREBLE * treble)) * gain;
    }
    mixer->between = mixer->lift > 0 ? mixer->between + mixer->lift * LIFT_SPEED : 0;
    if (mixer->between < 1)
        return 1;
    mixer->between -= 1;
    return ready > 1 ? 2 : 1;
}

static void mix_tune(struct mixer *mixer, float *out, size_t frames, bool silent)
{
    /* In this order, so that the tune never begins beyond what is written. */
    const size_t begins = mixer->tune_begins;
    const size_t written = mixer->tune_written;
    size_t read = mixer->tune_read;
    const float goal = silent ? 0 : gain_for(mixer->music_volume);
    const float lift = mixer->lifted ? 1 : 0;
    for (size_t i = 0; i < frames; i++) {
        mixer->music_gain = ramped(mixer->music_gain, goal, mixer->ramp);
        mixer->lift = ramped(mixer->lift, lift, mixer->lift_glide);
        if (read == written || (silent && mixer->music_gain == 0))
            continue;
        const bool ending = read < begins;
        mixer->faded = ending ? mixer->faded + 1 : 0;
        const float gain = mixer->music_gain * (1 - (float)mixer->faded / (float)mixer->fade_frames);
        read += play_frame(mixer, &out[2 * i], gain, read, (ending ? begins : written) - read);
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
