/* A tune as it is written: see sounds/README.md. */
#ifndef TOOLS_SOUND_SCORE_H
#define TOOLS_SOUND_SCORE_H

#include "tools/sound/harmony.h"
#include "tools/sound/part.h"
#include "tools/sound/patch.h"

enum {
    NAME_SIZE = 24,
    MAX_INSTRUMENTS = 48,
    MAX_VOICES = 16,
    MAX_SECTIONS = 10,
    MAX_BARS = 32,
    MAX_PASSAGES = 24
};

struct names {
    char list[MAX_INSTRUMENTS][NAME_SIZE];
    int32_t count;
};

struct voice {
    const struct patch *instrument;
    int32_t level, pan, echo, reverb, gate, transpose;
    int32_t lowest; /* the pitch above which it builds chords */
};

struct section {
    struct chord chords[2 * MAX_BARS]; /* one for each half of a bar */
    int32_t bars;
    struct part parts[MAX_VOICES];
};

/* One playing of a section. */
struct passage {
    const struct section *section;
    int32_t transpose;
};

struct score {
    int32_t tempo, beats, steps, swing, echo_steps, echo_feedback, hall;
    bool once;
    struct names instrument_names, voice_names, section_names;
    struct patch instruments[MAX_INSTRUMENTS];
    struct voice voices[MAX_VOICES];
    struct section sections[MAX_SECTIONS];
    struct passage passages[MAX_PASSAGES];
    int32_t passage_count;
};

static inline int32_t score_bar_length(const struct score *score)
{
    return score->beats * score->steps;
}

/* Adds a whole file to a score, which starts zeroed: first the instruments, then a tune. */
void score_read(struct score *score, struct source *source);

#endif
