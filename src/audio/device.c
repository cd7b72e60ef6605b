#include "audio/device.h"

#include "base/numbers.h"

#include <stdio.h>
#include <stdlib.h>

static const PaTime LOCAL_LATENCY = 0.020;
/* With less, sound that crosses an SSH connection plays slow. */
static const PaTime FORWARDED_LATENCY = 0.100;

/*
 * Takes the place of libjack's, and finds no server. PortAudio tries JACK as it starts, and libjack then
 * locks a database that all of a user's programs share. A child killed at that moment would leave it locked,
 * and every later start of PortAudio, in any program, would hang.
 */
void *jack_client_open(const char *name, int options, void *status, ...);
void *jack_client_open(const char *name, int options, void *status, ...)
{
    (void)name, (void)options, (void)status;
    return NULL;
}

static int fill_buffer(const void *input, void *output, unsigned long frames,
                       const PaStreamCallbackTimeInfo *time, PaStreamCallbackFlags flags, void *context)
{
    (void)input, (void)time, (void)flags;
    struct device *device = context;
    int16_t *out = output;
    while (frames > 0) {
        float block[2 * DEVICE_BLOCK_FRAMES];
        const size_t count = frames < DEVICE_BLOCK_FRAMES ? frames : DEVICE_BLOCK_FRAMES;
        mixer_mix(device->mixer, block, count);
        for (const float *frame = block; frame < block + 2 * count; frame += 2) {
            if (device->channels == 1) {
                *out++ = (int16_t)((frame[0] + frame[1]) / 2 * INT16_MAX);
            } else {
                *out++ = (int16_t)(frame[0] * INT16_MAX);
                *out++ = (int16_t)(frame[1] * INT16_MAX);
            }
        }
        frames -= count;
    }
    device->blocks++;
    return paContinue;
}

/*
 * A forwarded socket looks local to libpulse, which would then offer shared memory to another machine. The
 * settings go in a file with no name, kept open, so that nothing is left behind however the process ends.
 */
static void forbid_shared_memory(void)
{
    static FILE *settings;
    if (getenv("PULSE_CLIENTCONFIG"))
        return;
    settings = tmpfile();
    if (!settings || fputs("enable-shm=no\nenable-memfd=no\n", settings) == EOF ||
        fseek(settings, 0, SEEK_SET) != 0)
        return;
    char path[32];
    snprintf(path, sizeof path, "/dev/fd/%d", fileno(settings));
    setenv("PULSE_CLIENTCONFIG", path, 1);
}

bool device_open(struct device *device, bool forwarded)
{
    if (forwarded)
        forbid_shared_memory();
    if (Pa_Initialize() != paNoError)
        return false;
    const PaDeviceIndex index = Pa_GetDefaultOutputDevice();
    const PaDeviceInfo *info = Pa_GetDeviceInfo(index);
    if (!info)
        return false;
    device->rate = (int32_t)info->defaultSampleRate;
    device->channels = min_of(info->maxOutputChannels, 2);
    const PaStreamParameters parameters = {
        .device = index,
        .channelCount = device->channels,
        .sampleFormat = paInt16,
        .suggestedLatency = forwarded ? FORWARDED_LATENCY : LOCAL_LATENCY,
    };
    return Pa_OpenStream(&device->stream, NULL, &parameters, device->rate, DEVICE_BLOCK_FRAMES, paNoFlag,
                         fill_buffer, device) == paNoError;
}

bool device_start(struct device *device, struct mixer *mixer)
{
    device->mixer = mixer;
    return Pa_StartStream(device->stream) == paNoError;
}

bool device_is_running(const struct device *device)
{
    return Pa_IsStreamActive(device->stream) == 1;
}
