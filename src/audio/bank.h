/* Every sound, built in or replaced, at one rate: effects ready to mix, and tunes to be read as they play. */
#ifndef AUDIO_BANK_H
#define AUDIO_BANK_H

#include "audio/decoder.h"
#include "audio/mixer.h"
#include "audio/replacements.h"
#include "audio/resampler.h"

struct bank {
    int32_t rate;
    char *replacements[SOUND_COUNT];  /* paths; NULL for the built-in sound */
    struct clip effects[SOUND_COUNT]; /* empty for a tune */
};

/* `folder` holds the replacements, or is NULL. */
void bank_load(struct bank *bank, int32_t rate, const char *folder, replacement_refusal *refuse,
               void *context);
void bank_free(struct bank *bank);

/* One sound being read at the bank's rate. Must not move while open; zeroed, it is at its end. */
struct playback {
    const struct bank *bank;
    enum sound_id id;
    bool loops;
    int64_t frames_left; /* of the file, before it has outrun its limit */
    struct decoder decoder;
    struct resampler resampler;
};

void playback_open(struct playback *playback, const struct bank *bank, enum sound_id id);
/* Fewer than `frames` only at the end, which a tune that loops never reaches. */
size_t playback_read(struct playback *playback, float *out, size_t frames);
void playback_close(struct playback *playback);

#endif
