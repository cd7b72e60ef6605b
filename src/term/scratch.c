#include "term/scratch.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/mman.h>
#include <unistd.h>

static FILE *open_in_memory(void)
{
    char name[48];
    snprintf(name, sizeof name, "/megamania-%ld", (long)getpid());
    const int memory = shm_open(name, O_RDWR | O_CREAT | O_EXCL, 0600);
    if (memory < 0)
        return NULL;
    shm_unlink(name);
    /* Some systems only map shared memory, and cannot write to it. */
    FILE *file = pwrite(memory, "", 1, 0) == 1 ? fdopen(memory, "w+") : NULL;
    if (!file)
        close(memory);
    return file;
}

bool scratch_open(struct scratch *scratch)
{
    FILE *memory = open_in_memory();
    *scratch = (struct scratch){.file = memory ? memory : tmpfile(), .in_memory = memory != NULL};
    return scratch->file != NULL;
}

void scratch_close(struct scratch *scratch)
{
    if (scratch->file)
        fclose(scratch->file);
    scratch->file = NULL;
}

bool scratch_collect(struct scratch *scratch, struct buffer *out)
{
    const int descriptor = fileno(scratch->file);
    const off_t end = lseek(descriptor, 0, SEEK_CUR);
    out->length = 0;
    /* curses says nothing of a write that fails. If one more byte fits, none did. */
    if (end < 0 || (end >= scratch->proven && pwrite(descriptor, "", 1, end) != 1))
        return false;
    scratch->proven = end >= scratch->proven ? end + 1 : scratch->proven;
    const size_t size = (size_t)(end - scratch->collected);
    char *bytes = buffer_reserve(out, size);
    if (!bytes || pread(descriptor, bytes, size, scratch->collected) != (ssize_t)size)
        return false;
    out->length = size;
    /* Most updates are far smaller than the largest, and can follow each other without a seek. */
    scratch->collected = 4 * end < scratch->proven ? end : lseek(descriptor, 0, SEEK_SET);
    return true;
}

bool scratch_move_to_disk(struct scratch *scratch)
{
    const int cause = errno;
    FILE *disk = scratch->in_memory ? tmpfile() : NULL;
    const bool moved = disk && dup2(fileno(disk), fileno(scratch->file)) >= 0;
    if (disk)
        fclose(disk);
    if (moved) {
        fcntl(fileno(scratch->file), F_SETFD, FD_CLOEXEC);
        *scratch = (struct scratch){.file = scratch->file};
    }
    errno = cause;
    return moved;
}
