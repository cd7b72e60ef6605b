/* The raw waves, a sample at a time, with the corners that would alias rounded off. */
#ifndef TOOLS_SOUND_OSCILLATOR_H
#define TOOLS_SOUND_OSCILLATOR_H

#include "base/random.h"
#include "tools/sound/patch.h"

enum { STRING_LENGTH = 4096 };

struct oscillator {
    enum wave wave;
    float step; /* cycles a sample, below 1/2; 0 makes noise white */
    float duty, fm_ratio, fm_depth;
    struct random random;

    float phase, fm_phase, noise;
    float string[STRING_LENGTH];
    uint32_t age;
};

float oscillator_next(struct oscillator *oscillator);

#endif
