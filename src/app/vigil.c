#include "app/vigil.h"

#include "app/waiting.h"

#include <errno.h>
#include <unistd.h>

void vigil_close(struct vigil *vigil)
{
    if (vigil->open)
        close(vigil->queue);
    vigil->open = false;
}

/* epoll_pwait2 is the first of its family to count in less than milliseconds. */
#if defined(__linux__) && defined(__GLIBC__) && (__GLIBC__ > 2 || __GLIBC_MINOR__ >= 35)

#include <sys/epoll.h>

static bool is_kept(const struct vigil *vigil, int64_t era, const struct pollfd *watched, size_t count)
{
    bool same = vigil->open && vigil->era == era && vigil->count == count;
    for (size_t i = 0; i < count; i++)
        same &= vigil->descriptors[i] == watched[i].fd;
    return same;
}

static bool begin(struct vigil *vigil, int64_t era, const struct pollfd *watched, size_t count)
{
    vigil_close(vigil);
    const int queue = epoll_create1(EPOLL_CLOEXEC);
    *vigil = (struct vigil){.open = queue >= 0, .queue = queue, .era = era, .count = count};
    for (size_t i = 0; vigil->open && i < count; i++) {
        struct epoll_event event = {.events = EPOLLIN, .data.u64 = i};
        vigil->descriptors[i] = watched[i].fd;
        if (watched[i].fd >= 0 && epoll_ctl(queue, EPOLL_CTL_ADD, watched[i].fd, &event) != 0)
            return false;
    }
    return vigil->open;
}

static int wait_in_queue(const struct vigil *vigil, struct pollfd *watched, int64_t deadline)
{
    struct epoll_event events[VIGIL_DESCRIPTORS];
    struct timespec timeout;
    const int ready =
        epoll_pwait2(vigil->queue, events, VIGIL_DESCRIPTORS, timeout_until(deadline, &timeout), NULL);
    for (size_t i = 0; i < vigil->count; i++)
        watched[i].revents = 0;
    for (int i = 0; i < ready; i++)
        watched[events[i].data.u64].revents = POLLIN;
    return ready;
}

int vigil_wait(struct vigil *vigil, int64_t era, struct pollfd *watched, size_t count, int64_t deadline)
{
    if (!vigil->refused && (is_kept(vigil, era, watched, count) || begin(vigil, era, watched, count))) {
        const int ready = wait_in_queue(vigil, watched, deadline);
        if (ready >= 0 || errno == EINTR)
            return ready;
    }
    /* As by a kernel before 5.11, or a sandbox. */
    vigil_close(vigil);
    vigil->refused = true;
    return wait_for_descriptors(watched, count, deadline);
}

#else

int vigil_wait(struct vigil *vigil, int64_t era, struct pollfd *watched, size_t count, int64_t deadline)
{
    (void)vigil;
    (void)era;
    return wait_for_descriptors(watched, count, deadline);
}

#endif
