/*
 * Reads a sound file, in any format, rate and channel count that libsndfile does, as stereo floats from -1
 * to 1 at the file's own rate. A file is trusted for nothing: not its length, nor that its samples are
 * numbers.
 */
#ifndef AUDIO_DECODER_H
#define AUDIO_DECODER_H

#include "audio/embedded.h"

#include <sndfile.h>
#include <stdint.h>

/* Must not move while open. */
struct decoder {
    SNDFILE *file; /* NULL when closed */
    SF_INFO info;
    const struct embedded_sound *embedded;
    sf_count_t position; /* among the embedded bytes */
};

/* Each returns NULL, or why it could not. */
const char *decoder_open_embedded(struct decoder *decoder, const struct embedded_sound *sound);
const char *decoder_open_path(struct decoder *decoder, const char *path);
/* Harmless on one that is closed or zeroed. */
void decoder_close(struct decoder *decoder);

/* Up to `frames`, and 0 only at the end. Channels beyond the second are shared between both sides. */
size_t decoder_read(struct decoder *decoder, float *out, size_t frames);

#endif
