#include "term/scratch.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

enum { WINDOW_SIZE = 32768 };

static bool reserve(int descriptor)
{
    static const char zeros[WINDOW_SIZE / 8];
    for (off_t at = 0; at < WINDOW_SIZE; at += (off_t)sizeof zeros)
        if (pwrite(descriptor, zeros, sizeof zeros, at) != (ssize_t)sizeof zeros)
            return false;
    return true;
}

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

static void close_window(struct scratch *scratch)
{
    if (scratch->window)
        munmap(scratch->window, WINDOW_SIZE);
    scratch->window = NULL;
}

static void open_window(struct scratch *scratch)
{
    const int descriptor = fileno(scratch->file);
    /* With its room taken first, since touching a page for which there is none raises SIGBUS. */
    if (!reserve(descriptor))
        return;
    void *window = mmap(NULL, WINDOW_SIZE, PROT_READ | PROT_WRITE, MAP_SHARED, descriptor, 0);
    if (window == MAP_FAILED)
        return;
    scratch->window = window;
    scratch->proven = WINDOW_SIZE;
    /* Not every system shows in a mapping what has since been written. */
    scratch->window[0] = '?';
    if (pwrite(descriptor, "", 1, 0) != 1 || scratch->window[0] != '\0')
        close_window(scratch);
}

bool scratch_open(struct scratch *scratch)
{
    FILE *memory = open_in_memory();
    *scratch = (struct scratch){.file = memory ? memory : tmpfile(), .in_memory = memory != NULL};
    if (memory)
        open_window(scratch);
    return scratch->file != NULL;
}

void scratch_close(struct scratch *scratch)
{
    close_window(scratch);
    if (scratch->file)
        fclose(scratch->file);
    scratch->file = NULL;
}

/* Most updates are far smaller than the room, and can follow each other without a seek. */
static void pass_over(struct scratch *scratch, off_t end)
{
    const off_t room = scratch->window ? WINDOW_SIZE : scratch->proven;
    if (scratch->window)
        memset(scratch->window + scratch->collected, 0,
               (size_t)((end < room ? end : room) - scratch->collected));
    scratch->collected = 4 * end < room ? end : lseek(fileno(scratch->file), 0, SEEK_SET);
}

bool scratch_collect_text(struct scratch *scratch, struct buffer *out)
{
    if (!scratch->window)
        return false;
    const char *start = scratch->window + scratch->collected;
    const char *end = memchr(start, '\0', (size_t)(WINDOW_SIZE - scratch->collected));
    if (!end)
        return false;
    out->length = 0;
    buffer_add(out, start, (size_t)(end - start));
    pass_over(scratch, end - scratch->window);
    return true;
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
    pass_over(scratch, end);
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
        close_window(scratch);
        fcntl(fileno(scratch->file), F_SETFD, FD_CLOEXEC);
        *scratch = (struct scratch){.file = scratch->file};
    }
    errno = cause;
    return moved;
}
