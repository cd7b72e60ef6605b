/* Plays a patch on to a tape. The same arguments always give the same samples. */
#ifndef TOOLS_SOUND_SYNTH_H
#define TOOLS_SOUND_SYNTH_H

#include "tools/sound/patch.h"
#include "tools/sound/tape.h"

struct stroke {
    size_t start, length; /* frames; the length matters only to a layer with a release */
    int32_t semitones;    /* from the patch's own pitch */
    int32_t slide;        /* semitones away at which it begins */
    float force;
};

/* Adds to what is there. Whatever would pass the tape's end is left out. */
void synth_play(struct tape *tape, const struct patch *patch, struct stroke stroke);
/* From a stroke's start until its last layer ends. */
size_t synth_length(const struct patch *patch, size_t stroke_length);

#endif
