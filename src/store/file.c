#include "store/file.h"

#include "base/clock.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { PIPE_WAIT = 2000000 };

static const char too_large[] = "it is larger than 1 MiB";

uint64_t bytes_hash(struct bytes bytes)
{
    uint64_t hash = UINT64_C(14695981039346656037);
    for (size_t i = 0; i < bytes.size; i++)
        hash = (hash ^ (uint8_t)bytes.data[i]) * UINT64_C(1099511628211);
    return hash;
}

/* A pipe that nobody has opened yet would read as empty, so it is waited for first. */
static bool wait_for_pipe(int descriptor, int64_t deadline)
{
    for (int64_t left; (left = deadline - clock_now()) > 0;)
        if (poll(&(struct pollfd){.fd = descriptor, .events = POLLIN}, 1, (int)(left / 1000) + 1) > 0)
            return true;
    return false;
}

/* Returns the cause of a failure, or NULL. */
static const char *read_all(int descriptor, struct bytes *out)
{
    struct stat status;
    if (fstat(descriptor, &status) != 0)
        return strerror(errno);
    if (S_ISDIR(status.st_mode))
        return "it is a folder";
    if (status.st_size > MAX_FILE_SIZE)
        return too_large;
    /* Only the pages that are read into take up memory. */
    out->data = malloc(MAX_FILE_SIZE + 1);
    if (!out->data)
        return strerror(errno);
    const int64_t deadline = clock_now() + PIPE_WAIT;
    while (out->size <= MAX_FILE_SIZE) {
        if (!S_ISREG(status.st_mode) && !wait_for_pipe(descriptor, deadline))
            return "it is a pipe or device that did not end";
        const ssize_t count = read(descriptor, out->data + out->size, MAX_FILE_SIZE + 1 - out->size);
        if (count == 0)
            return NULL;
        if (count > 0)
            out->size += (size_t)count;
        else if (errno != EINTR && (errno != EAGAIN || S_ISREG(status.st_mode)))
            return strerror(errno);
    }
    return too_large;
}

enum file_result file_read(const char *path, struct bytes *out, struct problems *problems)
{
    *out = (struct bytes){NULL, 0};
    const int descriptor = open(path, O_RDONLY | O_NONBLOCK | O_NOCTTY | O_CLOEXEC);
    if (descriptor < 0 && (errno == ENOENT || errno == ENOTDIR))
        return FILE_MISSING;
    const char *cause = descriptor < 0 ? strerror(errno) : read_all(descriptor, out);
    if (descriptor >= 0)
        close(descriptor);
    if (!cause)
        return FILE_READ;
    out->size = 0;
    problems_add(problems, path, 0, "cannot be read: %s", cause);
    return FILE_REFUSED;
}
