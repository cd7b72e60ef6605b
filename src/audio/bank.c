#include "audio/bank.h"

#include <stdlib.h>
#include <string.h>

/* The built-in sound stands in for a replacement that has gone since it was checked. */
static void open_from_start(struct playback *playback)
{
    struct decoder *decoder = &playback->decoder;
    const char *path = playback->bank->replacements[playback->id];
    decoder_close(decoder);
    if (!path || decoder_open_path(decoder, path) != NULL)
        decoder_open_embedded(decoder, &embedded_sounds[playback->id]);
    playback->frames_left = replacement_limit(playback->id, decoder->info.samplerate);
}

static size_t read_within_limit(struct playback *playback, float *out, size_t frames)
{
    const size_t allowed = (int64_t)frames < playback->frames_left ? frames : (size_t)playback->frames_left;
    const size_t count = decoder_read(&playback->decoder, out, allowed);
    playback->frames_left -= (int64_t)count;
    return count;
}

/* Opens the file again to loop, since a damaged one may not seek. One that then gives nothing ends. */
static size_t read_looping(void *context, float *out, size_t frames)
{
    struct playback *playback = context;
    const size_t count = read_within_limit(playback, out, frames);
    if (count > 0 || !playback->loops)
        return count;
    open_from_start(playback);
    const bool same_rate = playback->decoder.info.samplerate == playback->resampler.from_rate;
    return same_rate ? read_within_limit(playback, out, frames) : 0;
}

static bool built_in_loops(enum sound_id id)
{
    struct decoder decoder;
    if (!embedded_sounds[id].is_tune || decoder_open_embedded(&decoder, &embedded_sounds[id]) != NULL)
        return false;
    const char *comment = sf_get_string(decoder.file, SF_STR_COMMENT);
    const bool loops = comment && strcmp(comment, TUNE_COMMENT_LOOP) == 0;
    decoder_close(&decoder);
    return loops;
}

void playback_open(struct playback *playback, const struct bank *bank, enum sound_id id)
{
    *playback = (struct playback){.bank = bank, .id = id, .loops = built_in_loops(id)};
    if (id != SOUND_NONE)
        open_from_start(playback);
    if (playback->decoder.file)
        resampler_init(&playback->resampler, playback->decoder.info.samplerate, bank->rate, read_looping,
                       playback);
}

size_t playback_read(struct playback *playback, float *out, size_t frames)
{
    return playback->decoder.file ? resampler_read(&playback->resampler, out, frames) : 0;
}

void playback_close(struct playback *playback)
{
    decoder_close(&playback->decoder);
}

/* Sized by the limit and then shrunk, never by the length that the file claims. */
static struct clip load_effect(const struct bank *bank, enum sound_id id)
{
    const size_t most = (size_t)replacement_limit(id, bank->rate);
    struct clip clip = {.samples = malloc(most * sizeof(float[2]))};
    if (!clip.samples)
        return clip;
    struct playback playback;
    playback_open(&playback, bank, id);
    clip.frames = playback_read(&playback, clip.samples, most);
    playback_close(&playback);
    float *shrunk = realloc(clip.samples, (clip.frames + 1) * sizeof(float[2]));
    if (shrunk)
        clip.samples = shrunk;
    return clip;
}

void bank_load(struct bank *bank, int32_t rate, const char *folder, replacement_refusal *refuse,
               void *context)
{
    *bank = (struct bank){.rate = rate};
    if (folder)
        replacements_find(bank->replacements, folder, refuse, context);
    for (enum sound_id id = SOUND_NONE + 1; id < SOUND_COUNT; id++)
        if (!embedded_sounds[id].is_tune)
            bank->effects[id] = load_effect(bank, id);
}

void bank_free(struct bank *bank)
{
    for (enum sound_id id = SOUND_NONE; id < SOUND_COUNT; id++) {
        free(bank->replacements[id]);
        free(bank->effects[id].samples);
    }
    *bank = (struct bank){0};
}
