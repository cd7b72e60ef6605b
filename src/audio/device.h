/* The default output of PortAudio. Any of these may print, block or abort: only the child calls them. */
#ifndef AUDIO_DEVICE_H
#define AUDIO_DEVICE_H

#include "audio/mixer.h"

#include <portaudio.h>

enum { DEVICE_BLOCK_FRAMES = 256 };

struct device {
    PaStream *stream;
    int32_t rate, channels;
    struct mixer *mixer;
    atomic_uint blocks; /* mixed so far: the sign that the device is alive */
};

/* Sets the rate. False if there is no device to be had. It is closed by the process's end. */
bool device_open(struct device *device, bool forwarded);
/* From now on PortAudio's own thread calls mixer_mix. */
bool device_start(struct device *device, struct mixer *mixer);
bool device_is_running(const struct device *device);

#endif
