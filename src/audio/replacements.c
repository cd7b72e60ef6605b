#include "audio/replacements.h"

#include "audio/decoder.h"

#include <dirent.h>
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum { LONGEST_EFFECT_SECONDS = 10, LONGEST_TUNE_SECONDS = 600, HIGHEST_RATE = 768000, BLOCK_FRAMES = 2048 };
/* A tune is opened again for each loop. */
enum { MOST_LOOPS_A_SECOND = 10 };

int64_t replacement_limit(enum sound_id id, int32_t rate)
{
    return (int64_t)rate * (embedded_sounds[id].is_tune ? LONGEST_TUNE_SECONDS : LONGEST_EFFECT_SECONDS);
}

static enum sound_id sound_for_file(const char *file_name)
{
    const size_t length = strcspn(file_name, ".");
    for (enum sound_id id = SOUND_NONE + 1; id < SOUND_COUNT; id++) {
        const char *name = embedded_sounds[id].name;
        if (strlen(name) == length && strncasecmp(name, file_name, length) == 0)
            return id;
    }
    return SOUND_NONE;
}

/*
 * A file that claims to fit is only tried, since playback stops at the limit anyway. One that claims more is
 * counted: a truncated Ogg claims 2^63 - 1 frames.
 */
static const char *fault_in_length(struct decoder *decoder, enum sound_id id)
{
    if (decoder->info.samplerate > HIGHEST_RATE)
        return "the sample rate is above 768 kHz";
    const int64_t limit = replacement_limit(id, decoder->info.samplerate);
    const int64_t least = embedded_sounds[id].is_tune ? decoder->info.samplerate / MOST_LOOPS_A_SECOND : 0;
    const int64_t enough = decoder->info.frames > limit ? limit : least;
    float block[2 * BLOCK_FRAMES];
    int64_t frames = 0;
    size_t count = 0;
    while (frames <= enough && (count = decoder_read(decoder, block, BLOCK_FRAMES)) > 0)
        frames += (int64_t)count;
    if (frames > limit)
        return embedded_sounds[id].is_tune ? "a tune may last 10 minutes at most"
                                           : "an effect may last 10 seconds at most";
    if (frames == 0)
        return "the file holds no sound";
    return frames < least ? "a tune must last a tenth of a second at least" : NULL;
}

static const char *adopt(char *paths[SOUND_COUNT], const char *folder, const char *file_name)
{
    const enum sound_id id = sound_for_file(file_name);
    if (id == SOUND_NONE)
        return "no sound has this name";
    if (paths[id])
        return "another file already replaces this sound";
    const size_t size = strlen(folder) + strlen(file_name) + sizeof "/";
    char *path = malloc(size);
    if (!path)
        return strerror(errno);
    snprintf(path, size, "%s/%s", folder, file_name);
    struct decoder decoder;
    const char *fault = decoder_open_path(&decoder, path);
    if (!fault)
        fault = fault_in_length(&decoder, id);
    decoder_close(&decoder);
    if (fault)
        free(path);
    else
        paths[id] = path;
    return fault;
}

void replacements_find(char *paths[SOUND_COUNT], const char *folder, replacement_refusal *refuse,
                       void *context)
{
    struct dirent **entries = NULL;
    const int count = scandir(folder, &entries, NULL, alphasort);
    if (count < 0 && errno != ENOENT)
        refuse(context, folder, strerror(errno));
    for (int i = 0; i < count; i++) {
        const char *name = entries[i]->d_name;
        const char *fault = name[0] == '.' ? NULL : adopt(paths, folder, name);
        if (fault)
            refuse(context, name, fault);
        free(entries[i]);
    }
    free(entries);
}
