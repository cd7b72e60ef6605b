#include "term/scratch.h"

#include "base/text.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* Words errno, and returns false. */
static bool fail(const struct scratch *scratch, char why[PROBLEM_LINE_SIZE])
{
    const int cause = errno;
    char folder[100];
    text_copy_printable(folder, sizeof folder, scratch->folder);
    snprintf(why, PROBLEM_LINE_SIZE, "cannot write a temporary file in %s to draw the screen: %s (%s)",
             folder, strerror(cause),
             cause == EFBIG ? "ulimit -f is too low" : "set TMPDIR to use another folder");
    return false;
}

static bool open_in(struct scratch *scratch, const char *folder)
{
    char path[PATH_MAX];
    snprintf(path, sizeof path, "%s/megamania-XXXXXX", folder);
    scratch->folder = folder;
    const int descriptor = mkstemp(path);
    if (descriptor < 0)
        return false;
    unlink(path);
    fcntl(descriptor, F_SETFD, FD_CLOEXEC);
    scratch->file = fdopen(descriptor, "r+");
    if (!scratch->file)
        close(descriptor);
    return scratch->file != NULL;
}

bool scratch_open(struct scratch *scratch, char why[PROBLEM_LINE_SIZE])
{
    /* After su, TMPDIR may still name the other user's folder. /dev/shm has no disk to wait for. */
    const char *chosen = getenv("TMPDIR");
    return (chosen && chosen[0] != '\0' && open_in(scratch, chosen)) || open_in(scratch, "/dev/shm") ||
           open_in(scratch, "/tmp") || fail(scratch, why);
}

void scratch_close(struct scratch *scratch)
{
    if (scratch->file)
        fclose(scratch->file);
    scratch->file = NULL;
    buffer_free(&scratch->written);
}

bool scratch_collect(struct scratch *scratch, char why[PROBLEM_LINE_SIZE])
{
    const int descriptor = fileno(scratch->file);
    const off_t end = lseek(descriptor, 0, SEEK_CUR);
    /* curses does not report a write that fails. If one more byte fits, all of its bytes did. */
    if (end < 0 || pwrite(descriptor, "", 1, end) != 1)
        return fail(scratch, why);
    scratch->written.length = 0;
    char *bytes = buffer_reserve(&scratch->written, (size_t)end);
    if (!bytes || pread(descriptor, bytes, (size_t)end, 0) != end || lseek(descriptor, 0, SEEK_SET) != 0)
        return fail(scratch, why);
    scratch->written.length = (size_t)end;
    return true;
}
