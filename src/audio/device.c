#include "audio/device.h"

#include "base/numbers.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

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

/* The file has no name and is kept open, so that nothing is left behind however the process ends. */
static bool point_at_settings(const char *variable, const char *text)
{
    FILE *settings = tmpfile();
    if (!settings || fputs(text, settings) == EOF || fseek(settings, 0, SEEK_SET) != 0)
        return false;
    char path[32];
    snprintf(path, sizeof path, "/dev/fd/%d", fileno(settings));
    return setenv(variable, path, 1) == 0;
}

static bool leave_only_the_forwarded_server(void)
{
    /* A forwarded socket looks local to libpulse, which would then offer shared memory to another machine. */
    if (!getenv("PULSE_CLIENTCONFIG"))
        point_at_settings("PULSE_CLIENTCONFIG", "enable-shm=no\nenable-memfd=no\n");
    /* ALSA's own default may be this machine's loudspeaker. */
    return point_at_settings("ALSA_CONFIG_PATH", "pcm.!default { type pulse }\n");
}

/* OSS, sndio and Core Audio know nothing of PULSE_SERVER. */
static PaDeviceIndex forwarded_device(void)
{
    for (PaHostApiIndex i = 0; i < Pa_GetHostApiCount(); i++) {
        const PaHostApiInfo *api = Pa_GetHostApiInfo(i);
        if ((api->type == paALSA || strcmp(api->name, "PulseAudio") == 0) &&
            api->defaultOutputDevice != paNoDevice)
            return api->defaultOutputDevice;
    }
    return paNoDevice;
}

bool device_open(struct device *device, bool forwarded)
{
    if ((forwarded && !leave_only_the_forwarded_server()) || Pa_Initialize() != paNoError)
        return false;
    const PaDeviceIndex index = forwarded ? forwarded_device() : Pa_GetDefaultOutputDevice();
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
