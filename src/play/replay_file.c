/* Replays in files that the user names, which may be pipes or devices. */
#include "play/replay.h"

#include "store/file.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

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

static bool write_part(int descriptor, const char *text, off_t start, off_t end)
{
    return lseek(descriptor, start, SEEK_SET) == start &&
           file_write_all(descriptor, text + start, (size_t)(end - start));
}

/* What goes beyond the old end is written first, so that a disk too full for it costs nothing. */
static bool overwrite(int descriptor, const char *text, off_t size, off_t old_size)
{
    const off_t shared = size < old_size ? size : old_size;
    if (write_part(descriptor, text, shared, size))
        return write_part(descriptor, text, 0, shared) && ftruncate(descriptor, size) == 0;
    const int cause = errno;
    (void)!ftruncate(descriptor, old_size);
    errno = cause;
    return false;
}

/* In place, since it may be standard output, or lie in a folder that takes no draft. */
static bool write_file(const char *path, const char *text, size_t size)
{
    struct stat old;
    const int descriptor = open(path, O_WRONLY | O_CREAT | O_NOCTTY | O_CLOEXEC, 0666);
    if (descriptor < 0)
        return false;
    const bool written = fstat(descriptor, &old) == 0 && S_ISREG(old.st_mode)
                             ? overwrite(descriptor, text, (off_t)size, old.st_size)
                             : file_write_all(descriptor, text, size);
    return close(descriptor) == 0 && written;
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
