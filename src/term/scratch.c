#include "term/scratch.h"

#include <errno.h>
#include <fcntl.h>
#include <stdatomic.h>
#include <sys/uio.h>
#include <unistd.h>

enum { NO_DESCRIPTOR = -1 };

/* Other threads and signal handlers write too, but never to this descriptor. */
static atomic_int caught_descriptor = NO_DESCRIPTOR;
static struct scratch *catcher;

#ifdef __linux__
/* NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name): libc's are reserved */
ssize_t write(int descriptor, const void *bytes, size_t count)
{
    if (descriptor == NO_DESCRIPTOR || descriptor != caught_descriptor)
        return writev(descriptor, &(struct iovec){(void *)bytes, count}, 1);
    catcher->catches = true;
    buffer_add(&catcher->written, bytes, count);
    return (ssize_t)count;
}
#endif

bool scratch_open(struct scratch *scratch)
{
    *scratch = (struct scratch){.file = tmpfile()};
    if (!scratch->file) {
        scratch->why_no_file = errno;
        scratch->file = fopen("/dev/null", "r+");
    }
    if (!scratch->file)
        return false;
    fcntl(fileno(scratch->file), F_SETFD, FD_CLOEXEC);
    catcher = scratch;
    caught_descriptor = fileno(scratch->file);
    return true;
}

void scratch_close(struct scratch *scratch)
{
    caught_descriptor = NO_DESCRIPTOR;
    if (scratch->file)
        fclose(scratch->file);
    scratch->file = NULL;
    buffer_free(&scratch->written);
}

static bool read_back(int descriptor, struct buffer *out)
{
    const off_t end = lseek(descriptor, 0, SEEK_CUR);
    /* curses says nothing of a write that fails. If one more byte fits, none did. */
    if (end < 0 || pwrite(descriptor, "", 1, end) != 1)
        return false;
    char *bytes = buffer_reserve(out, (size_t)end);
    if (!bytes || pread(descriptor, bytes, (size_t)end, 0) != end)
        return false;
    out->length += (size_t)end;
    return lseek(descriptor, 0, SEEK_SET) == 0;
}

bool scratch_collect(struct scratch *scratch)
{
    if (!scratch->catches && scratch->why_no_file == 0)
        return read_back(fileno(scratch->file), &scratch->written);
    errno = scratch->catches ? ENOMEM : scratch->why_no_file;
    return scratch->catches && !scratch->written.failed;
}
