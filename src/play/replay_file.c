/* Replays in files that the user names, which may be pipes or devices. */
#include "play/replay.h"

#include "play/replay_parts.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

const struct output_kind replay_file_kind = {"replay", REPLAY_SIGNATURE};

char *replay_file_read(const char *path, size_t *size)
{
    FILE *file = fopen(path, "re");
    /* Only the pages that are read into take up memory. */
    char *text = file ? malloc(MAX_REPLAY_SIZE + 1) : NULL;
    *size = text ? fread(text, 1, MAX_REPLAY_SIZE + 1, file) : 0;
    const int error = errno;
    if (text && ferror(file)) {
        free(text);
        text = NULL;
    }
    if (file)
        fclose(file);
    errno = error;
    return text;
}

bool replay_load(struct play *play, const char *path, struct mode_list modes, enum replay_reading reading,
                 struct problem *why)
{
    size_t size = 0;
    char *text = replay_file_read(path, &size);
    const bool good = text && replay_read(play, text, size, modes, reading, why);
    const int error = errno;
    if (!text)
        problem_append(why, "cannot be read: %s", strerror(error));
    free(text);
    errno = error;
    return good;
}

static bool write_file(const char *path, const char *text, size_t size, enum output_result result,
                       struct problem *why)
{
    struct output output;
    return output_open(&output, path, replay_file_kind, why) &&
           output_close(&output, fwrite(text, 1, size, output.file) == size ? result : OUTPUT_FAILED, why);
}

char *replay_print(const struct play *play, size_t *size, struct problem *why)
{
    char *text = NULL;
    FILE *memory = open_memstream(&text, size);
    const bool fits = !memory || replay_write(play, memory, why);
    const bool printed = memory && !ferror(memory);
    if (memory && fclose(memory) == 0 && printed && fits)
        return text;
    if (fits)
        problem_append(why, "cannot be written: %s", strerror(ENOMEM));
    free(text);
    *size = 0;
    return NULL;
}

/* The text is made in memory first, so that nothing is written for a run that is too long. */
bool replay_save(const struct play *play, const char *path, struct problem *why)
{
    size_t size = 0;
    char *text = replay_print(play, &size, why);
    const bool saved =
        text && write_file(path, text, size, play->progress.at > 0 ? OUTPUT_WHOLE : OUTPUT_EMPTY, why);
    free(text);
    return saved;
}
