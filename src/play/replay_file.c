/* Replays in files that the user names, which may be pipes or devices. */
#include "play/replay.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

bool replay_load(struct play *play, const char *path, struct mode_list modes, enum replay_reading reading,
                 struct problem *why)
{
    FILE *file = fopen(path, "re");
    /* Only the pages that are read into take up memory. */
    char *text = file ? malloc(MAX_REPLAY_SIZE + 1) : NULL;
    const size_t size = text ? fread(text, 1, MAX_REPLAY_SIZE + 1, file) : 0;
    const bool read = text && !ferror(file);
    if (!read)
        problem_append(why, "cannot be read: %s", strerror(errno));
    if (file)
        fclose(file);
    const bool good = read && replay_read(play, text, size, modes, reading, why);
    free(text);
    return good;
}

static bool write_file(const char *path, const char *text, size_t size)
{
    FILE *file = fopen(path, "we");
    const bool written = file && fwrite(text, 1, size, file) == size;
    return file && fclose(file) == 0 && written;
}

/* The text comes first, so that a run too long to record leaves the file as it was. */
bool replay_save(const struct play *play, const char *path, struct problem *why)
{
    char *text = NULL;
    size_t size = 0;
    FILE *memory = open_memstream(&text, &size);
    const bool fits = !memory || replay_write(play, memory, why);
    const bool saved = memory && fclose(memory) == 0 && fits && write_file(path, text, size);
    if (fits && !saved)
        problem_append(why, "cannot be written: %s", strerror(errno));
    free(text);
    return saved;
}
