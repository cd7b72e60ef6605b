#include "tools/sound/synth.h"

#include "tools/sound/oscillator.h"

#include <math.h>

/* Sweeps and wobbles move once in this many frames. */
enum { CONTROL_FRAMES = 32, SLIDE_MS = 80, VIBRATO_ONSET_MS = 350 };

/* A two-pole state-variable filter, in the trapezoidal form that stays stable while it is swept. */
struct filter {
    float tuning, damping, scale;
    float band, low;
};

struct filtered {
    float low, high;
};

static void filter_tune(struct filter *filter, float hertz, int32_t resonance)
{
    filter->tuning = tanf((float)M_PI * hertz / (float)RATE);
    filter->damping = 1.414F - 1.3F * from_percent(resonance);
    filter->scale = 1 / (1 + filter->tuning * (filter->tuning + filter->damping));
}

static struct filtered filter_next(struct filter *filter, float sample)
{
    const float high =
        (sample - (filter->damping + filter->tuning) * filter->band - filter->low) * filter->scale;
    const float band = filter->tuning * high + filter->band;
    const float low = filter->tuning * band + filter->low;
    filter->band = band + filter->tuning * high;
    filter->low = low + filter->tuning * band;
    return (struct filtered){low, high};
}

static float swept_evenly(struct sweep sweep, float progress)
{
    return (float)sweep.from + (float)(sweep.to - sweep.from) * progress;
}

static float swept_by_ratio(struct sweep sweep, float progress)
{
    return (float)sweep.from * powf((float)sweep.to / (float)sweep.from, progress);
}

/* 1 down to 0, fast at first, as a struck thing dies away. */
static float dying(float ms, int32_t length)
{
    const float left = 1 - fminf(fmaxf(ms, 0) / (float)length, 1);
    return left * left * sqrtf(left);
}

static float wobble(int32_t hertz, float ms)
{
    return hertz ? sinf(2 * (float)M_PI * (float)hertz * ms / 1000) : 0;
}

static float ms_in_frames(size_t frames)
{
    return (float)frames * 1000 / (float)RATE;
}

static int32_t envelope_ms(const struct layer *layer)
{
    return layer->attack + layer->hold + layer->decay;
}

static size_t layer_length(const struct layer *layer, size_t stroke_length)
{
    const size_t natural = frames_in_ms(envelope_ms(layer));
    const size_t released = stroke_length + frames_in_ms(layer->release);
    return layer->release && (layer->sustain || released < natural) ? released : natural;
}

static float level_at(const struct layer *layer, const struct stroke *stroke, size_t frame)
{
    const float ms = ms_in_frames(frame);
    const float sustain = layer->release ? from_percent(layer->sustain) : 0;
    float level = sustain + (1 - sustain) * dying(ms - (float)(layer->attack + layer->hold), layer->decay);
    if (ms < (float)layer->attack)
        level = ms / (float)layer->attack;
    if (layer->release)
        level *= dying(ms - ms_in_frames(stroke->length), layer->release);
    level *= 1 - from_percent(layer->tremolo_depth) * (1 - wobble(layer->tremolo_rate, ms)) / 2;
    return level * from_percent(layer->level) * stroke->force;
}

static float step_at(const struct layer *layer, const struct stroke *stroke, float ms, float progress)
{
    if (layer->wave == WAVE_NOISE && !layer->pitch.from)
        return 0;
    const float onset = layer->release ? fminf(ms / (float)VIBRATO_ONSET_MS, 1) : 1;
    const float cents =
        (float)layer->detune + (float)layer->vibrato_depth * onset * wobble(layer->vibrato_rate, ms);
    const float semitones = (float)(stroke->semitones + layer->transpose) + cents / 100 +
                            (float)stroke->slide * (1 - fminf(ms / (float)SLIDE_MS, 1));
    const float hertz = layer->pitch.from ? swept_by_ratio(layer->pitch, progress) : 440;
    return fminf(hertz * exp2f(semitones / 12) / (float)RATE, 0.45F);
}

struct player {
    struct oscillator oscillator;
    struct filter lowpass, highpass;
};

static void player_adjust(struct player *player, const struct layer *layer, const struct stroke *stroke,
                          size_t frame)
{
    const float ms = ms_in_frames(frame);
    const float progress = fminf(ms / (float)(layer->sweep ? layer->sweep : envelope_ms(layer)), 1);
    player->oscillator.step = step_at(layer, stroke, ms, progress);
    player->oscillator.duty = swept_evenly(layer->duty, progress) / 100;
    player->oscillator.fm_depth = swept_evenly(layer->fm_depth, progress) / 100 / (2 * (float)M_PI);
    if (layer->lowpass.from)
        filter_tune(&player->lowpass, swept_by_ratio(layer->lowpass, progress), layer->resonance);
    if (layer->highpass.from)
        filter_tune(&player->highpass, swept_by_ratio(layer->highpass, progress), 0);
}

static float player_next(struct player *player, const struct layer *layer)
{
    float sample = oscillator_next(&player->oscillator);
    if (layer->drive) {
        const float gain = 1 + 8 * from_percent(layer->drive);
        sample = sample * gain / (1 + (gain - 1) * fabsf(sample));
    }
    if (layer->lowpass.from)
        sample = filter_next(&player->lowpass, sample).low;
    if (layer->highpass.from)
        sample = filter_next(&player->highpass, sample).high;
    return sample;
}

static void play_layer(struct tape *tape, const struct layer *layer, const struct stroke *stroke,
                       uint64_t seed)
{
    struct player player = {
        .oscillator = {.wave = layer->wave, .fm_ratio = from_percent(layer->fm_ratio), .random = {seed}}};
    const size_t length = layer_length(layer, stroke->length);
    const float left = sqrtf(1 - from_percent(layer->pan));
    const float right = sqrtf(1 + from_percent(layer->pan));
    float level = 0;
    float slope = 0;
    for (size_t i = 0; i < length && stroke->start + i < tape->length; i++) {
        if (i % CONTROL_FRAMES == 0) {
            player_adjust(&player, layer, stroke, i);
            slope = (level_at(layer, stroke, i + CONTROL_FRAMES) - level) / (float)CONTROL_FRAMES;
        }
        const float sample = player_next(&player, layer) * level;
        tape->frames[stroke->start + i].left += sample * left;
        tape->frames[stroke->start + i].right += sample * right;
        level += slope;
    }
}

static size_t repeat_start(const struct layer *layer, int32_t repeat)
{
    return frames_in_ms(layer->delay + repeat * layer->repeat_gap);
}

void synth_play(struct tape *tape, const struct patch *patch, struct stroke stroke)
{
    for (int32_t i = 0; i < patch->count; i++) {
        const struct layer *layer = &patch->layers[i];
        for (int32_t repeat = 0; repeat < layer->repeat_count; repeat++) {
            struct stroke repeated = stroke;
            repeated.start += repeat_start(layer, repeat);
            repeated.semitones += layer->repeat_shifts[repeat];
            play_layer(tape, layer, &repeated, repeated.start * MAX_LAYERS + (uint64_t)i);
        }
    }
}

size_t synth_length(const struct patch *patch, size_t stroke_length)
{
    size_t longest = 0;
    for (int32_t i = 0; i < patch->count; i++) {
        const struct layer *layer = &patch->layers[i];
        const size_t end = repeat_start(layer, layer->repeat_count - 1) + layer_length(layer, stroke_length);
        longest = end > longest ? end : longest;
    }
    return longest;
}
