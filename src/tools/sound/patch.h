/* The layers of an effect or an instrument, in the units that sounds/README.md gives. */
#ifndef TOOLS_SOUND_PATCH_H
#define TOOLS_SOUND_PATCH_H

#include "tools/source.h"

enum { MAX_LAYERS = 12, MAX_REPEATS = 16 };

enum wave { WAVE_SINE, WAVE_TRIANGLE, WAVE_SQUARE, WAVE_SAW, WAVE_NOISE, WAVE_PLUCK, WAVE_COUNT };

struct sweep {
    int32_t from, to;
};

struct layer {
    enum wave wave;
    struct sweep pitch, lowpass, highpass, duty, fm_depth; /* 0 for a pitch or filter that is not given */
    int32_t level, pan, delay, attack, hold, decay, sustain, release, sweep;
    int32_t resonance, drive, transpose, detune, fm_ratio;
    int32_t vibrato_rate, vibrato_depth, tremolo_rate, tremolo_depth;
    int32_t repeat_gap, repeat_count, repeat_shifts[MAX_REPEATS];
};

struct patch {
    struct layer layers[MAX_LAYERS];
    int32_t count;
};

/* If `word` names a wave, reads the rest of the line as one more layer. */
bool patch_read_layer(struct patch *patch, struct source *source, const char *word);

/* A number that a line may set by name. Rows that share a name take one word each. */
struct setting {
    const char *name;
    int32_t low, high;
    int32_t *value;
    int32_t *swept_to; /* NULL unless it may be FROM..TO */
};

/* Reads what follows `name`, which must be in the table. */
void setting_read(struct source *source, const char *name, const struct setting *table, size_t count);
/* Like source_integer, for part of a word. */
int32_t number_read(const struct source *source, const char *text, const char *what, int32_t low,
                    int32_t high);

#endif
