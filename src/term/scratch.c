#include "term/scratch.h"

#include <fcntl.h>
#include <sys/mman.h>
#include <unistd.h>

FILE *scratch_open(void)
{
    char name[48];
    snprintf(name, sizeof name, "/megamania-%ld", (long)getpid());
    const int memory = shm_open(name, O_RDWR | O_CREAT | O_EXCL, 0600);
    if (memory < 0)
        return tmpfile();
    shm_unlink(name);
    /* Some systems only map shared memory, and cannot write to it. */
    FILE *file = pwrite(memory, "", 1, 0) == 1 ? fdopen(memory, "w+") : NULL;
    if (file)
        return file;
    close(memory);
    return tmpfile();
}

void scratch_collect(FILE *scratch, struct buffer *out)
{
    const int descriptor = fileno(scratch);
    const off_t written = lseek(descriptor, 0, SEEK_CUR);
    out->length = 0;
    char *bytes = written > 0 ? buffer_reserve(out, (size_t)written) : NULL;
    const ssize_t count = bytes ? pread(descriptor, bytes, (size_t)written, 0) : 0;
    out->length = count > 0 ? (size_t)count : 0;
    lseek(descriptor, 0, SEEK_SET);
}
