#include "tools/sound/tape.h"

#include <math.h>
#include <sndfile.h>
#include <stdio.h>
#include <stdlib.h>

struct tape tape_new(size_t length)
{
    const struct tape tape = {calloc(length + 1, sizeof(struct frame)), length};
    if (!tape.frames) {
        perror("render-sound");
        exit(EXIT_FAILURE);
    }
    return tape;
}

void tape_free(struct tape *tape)
{
    free(tape->frames);
    *tape = (struct tape){0};
}

void tape_add(struct tape *to, const struct tape *from, float gain, int32_t pan)
{
    const float left = gain * sqrtf(1 - from_percent(pan));
    const float right = gain * sqrtf(1 + from_percent(pan));
    for (size_t i = 0; gain > 0 && i < from->length; i++) {
        to->frames[i].left += from->frames[i].left * left;
        to->frames[i].right += from->frames[i].right * right;
    }
}

/* One step of a gentle high-pass filter, whose memory is `bass`. */
static struct frame without_bass(struct frame frame, struct frame *bass, float hertz)
{
    const float share = 2 * (float)M_PI * hertz / (float)RATE;
    bass->left += (frame.left + NOT_DENORMAL - bass->left) * share;
    bass->right += (frame.right + NOT_DENORMAL - bass->right) * share;
    return (struct frame){frame.left - bass->left, frame.right - bass->right};
}

void tape_remove_rumble(struct tape *tape)
{
    struct frame bass = {0};
    for (size_t i = 0; i < tape->length; i++)
        tape->frames[i] = without_bass(tape->frames[i], &bass, 25);
}

float tape_loudness(const struct tape *tape, size_t window)
{
    enum { SLICES = 12 };
    const size_t slice = window / SLICES;
    float energies[SLICES] = {0};
    struct frame bass = {0};
    float most = 0;
    for (size_t start = 0, count = 0; start < tape->length; start += slice, count++) {
        float energy = 0;
        for (size_t i = start; i < start + slice && i < tape->length; i++) {
            const struct frame heard = without_bass(tape->frames[i], &bass, 120);
            energy += heard.left * heard.left + heard.right * heard.right;
        }
        energies[count % SLICES] = energy;
        float sum = 0;
        for (size_t i = 0; i < SLICES; i++)
            sum += energies[i];
        most = fmaxf(most, sum);
    }
    return sqrtf(most / 2 / (float)window);
}

static float rounded_off(float sample)
{
    const float knee = 0.6F;
    const float room = 0.3F;
    if (fabsf(sample) <= knee)
        return sample;
    return copysignf(knee + room * tanhf((fabsf(sample) - knee) / room), sample);
}

void tape_master(struct tape *tape, float gain)
{
    for (size_t i = 0; i < tape->length; i++) {
        struct frame *frame = &tape->frames[i];
        *frame = (struct frame){rounded_off(frame->left * gain), rounded_off(frame->right * gain)};
    }
}

void tape_trim(struct tape *tape)
{
    const float inaudible = 0.002F;
    const size_t fade = frames_in_ms(4);
    while (tape->length > fade && fabsf(tape->frames[tape->length - 1].left) < inaudible &&
           fabsf(tape->frames[tape->length - 1].right) < inaudible)
        tape->length--;
    for (size_t i = 0; i < fade && i < tape->length; i++) {
        tape->frames[tape->length - 1 - i].left *= (float)i / (float)fade;
        tape->frames[tape->length - 1 - i].right *= (float)i / (float)fade;
    }
}

static void expect_saved(bool saved, SNDFILE *file, const char *path)
{
    if (!saved) {
        fprintf(stderr, "%s: %s\n", path, sf_strerror(file));
        exit(EXIT_FAILURE);
    }
}

static SNDFILE *create(const char *path, int format, int channels)
{
    SF_INFO info = {.samplerate = RATE, .channels = channels, .format = format};
    SNDFILE *file = sf_open(path, SFM_WRITE, &info);
    expect_saved(file != NULL, NULL, path);
    return file;
}

/* In small pieces: libvorbis puts all that it is given at once on the stack. */
static void write_and_close(const struct tape *tape, SNDFILE *file, size_t channels, const char *path)
{
    float samples[2048];
    size_t count = 0;
    for (size_t i = 0; i < tape->length; i++) {
        samples[count++] = tape->frames[i].left;
        if (channels == 2)
            samples[count++] = tape->frames[i].right;
        if (count == sizeof samples / sizeof *samples || i + 1 == tape->length) {
            expect_saved(sf_write_float(file, samples, (sf_count_t)count) == (sf_count_t)count, file, path);
            count = 0;
        }
    }
    expect_saved(sf_close(file) == 0, NULL, path);
}

void tape_save_wav(const struct tape *tape, const char *path)
{
    write_and_close(tape, create(path, SF_FORMAT_WAV | SF_FORMAT_PCM_16, 1), 1, path);
}

void tape_save_ogg(const struct tape *tape, const char *path, const char *comment)
{
    SNDFILE *file = create(path, SF_FORMAT_OGG | SF_FORMAT_VORBIS, 2);
    double quality = 0.05;
    sf_command(file, SFC_SET_VBR_ENCODING_QUALITY, &quality, sizeof quality);
    expect_saved(sf_set_string(file, SF_STR_COMMENT, comment) == 0, file, path);
    write_and_close(tape, file, 2, path);
}
