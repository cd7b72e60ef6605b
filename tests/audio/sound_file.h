/* Sound files for tests to read, as a player might supply them. */
#ifndef TESTS_AUDIO_SOUND_FILE_H
#define TESTS_AUDIO_SOUND_FILE_H

#include "support/sandbox.h"

#include <sndfile.h>

/* Each channel is `level` times a cosine, so a pitch of 0 is a constant. Zero members mean mono float WAV at
 * 8 kHz. */
struct sound_file {
    int format, rate, channels;
    double seconds, pitch;
    float level;
};

/* `name` is relative to the sandbox's home, as for sandbox_write. */
void sound_file_write(const struct sandbox *sandbox, const char *name, struct sound_file file);

#endif
