/* Echo and reverberation. Each adds to `out`, which is as long as `in`, only what comes back. */
#ifndef TOOLS_SOUND_SPACE_H
#define TOOLS_SOUND_SPACE_H

#include "tools/sound/tape.h"

/* Repeats that grow duller and bounce from side to side, the first as loud as `in`. */
void space_echo(struct tape *out, const struct tape *in, size_t gap, float feedback);
/* A hall in which a sound takes `ms` to fall by 60 dB. */
void space_reverb(struct tape *out, const struct tape *in, int32_t ms);

#endif
