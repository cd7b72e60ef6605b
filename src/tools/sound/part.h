/* What one voice plays in one section, as notes on a grid of steps. */
#ifndef TOOLS_SOUND_PART_H
#define TOOLS_SOUND_PART_H

#include "tools/source.h"

enum { MAX_NOTES = 384 };

enum note_kind {
    NOTE_PITCH,
    NOTE_DEGREE, /* of the chord in force */
    NOTE_CHORD,  /* the whole of it */
};

struct note {
    enum note_kind kind;
    int32_t value;
    int32_t step, length;
    int32_t force; /* percent */
    bool slides;   /* from the note before */
};

struct part {
    struct note notes[MAX_NOTES];
    int32_t count;
    int32_t length;      /* steps, in whole bars */
    int32_t note_length; /* of the next note that does not give its own */
};

/* Adds the bars on the rest of the line. */
void part_read(struct part *part, struct source *source, int32_t bar_length);

#endif
