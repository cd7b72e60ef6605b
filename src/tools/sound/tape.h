/* A stretch of stereo sound being made, and the ways to measure and save it. */
#ifndef TOOLS_SOUND_TAPE_H
#define TOOLS_SOUND_TAPE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Carries all that the filters let through, in two thirds of the space of 48 kHz. */
enum { RATE = 32000 };

/* Added to a dying signal to keep it out of the denormal range, where arithmetic is very slow. */
#define NOT_DENORMAL 1e-15F

struct frame {
    float left, right;
};

struct tape {
    struct frame *frames;
    size_t length;
};

static inline size_t frames_in_ms(int32_t ms)
{
    return (size_t)ms * RATE / 1000;
}

static inline float from_percent(int32_t percent)
{
    return (float)percent / 100;
}

/* Silent. Running out of memory, like failing to save, ends the program. */
struct tape tape_new(size_t length);
void tape_free(struct tape *tape);

/* Adds the whole of `from`, which is no longer than `to`. `pan` is -100 to 100. */
void tape_add(struct tape *to, const struct tape *from, float gain, int32_t pan);
/* Takes out offset and rumble, which use up headroom unheard. */
void tape_remove_rumble(struct tape *tape);
/* The RMS of the loudest `window` frames, with bass counted for less, as the ear does. */
float tape_loudness(const struct tape *tape, size_t window);
/* Scales, then rounds off whatever peaks would come near full scale. */
void tape_master(struct tape *tape, float gain);
/* Cuts off an inaudible end and fades what then ends it. */
void tape_trim(struct tape *tape);

/* The left channel alone. */
void tape_save_wav(const struct tape *tape, const char *path);
void tape_save_ogg(const struct tape *tape, const char *path, const char *comment);

#endif
