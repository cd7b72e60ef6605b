/* Lets macOS take sets of any size, as other systems do. */
#define _DARWIN_UNLIMITED_SELECT 1

#include "app/waiting.h"

#include "base/clock.h"
#include "base/numbers.h"

#include <stdlib.h>
#include <sys/select.h>
#include <time.h>

/* Fills in and returns `timeout`, or returns NULL for INT64_MAX. */
static const struct timespec *timeout_until(int64_t deadline, struct timespec *timeout)
{
    const int64_t now = clock_now();
    const int64_t wait = deadline > now ? deadline - now : 0;
    *timeout = (struct timespec){(time_t)(wait / 1000000), (long)(wait % 1000000 * 1000)};
    return deadline == INT64_MAX ? NULL : timeout;
}

static int wait_on_sets(struct pollfd *watched, size_t count, int highest, fd_set *readable, fd_set *writable,
                        int64_t deadline)
{
    for (const struct pollfd *one = watched; one < watched + count; one++) {
        if (one->fd >= 0 && (one->events & POLLIN))
            FD_SET(one->fd % FD_SETSIZE, &readable[one->fd / FD_SETSIZE]);
        if (one->fd >= 0 && (one->events & POLLOUT))
            FD_SET(one->fd % FD_SETSIZE, &writable[one->fd / FD_SETSIZE]);
    }
    struct timespec timeout;
    const int ready = pselect(highest + 1, readable, writable, NULL, timeout_until(deadline, &timeout), NULL);
    for (struct pollfd *one = watched; ready > 0 && one < watched + count; one++) {
        if (one->fd >= 0 && FD_ISSET(one->fd % FD_SETSIZE, &readable[one->fd / FD_SETSIZE]))
            one->revents |= POLLIN;
        if (one->fd >= 0 && FD_ISSET(one->fd % FD_SETSIZE, &writable[one->fd / FD_SETSIZE]))
            one->revents |= POLLOUT;
    }
    return ready;
}

/* One fd_set ends at descriptor 1023, and a parent may have left more open than that: sets are laid end to
 * end. */
int wait_for_descriptors(struct pollfd *watched, size_t count, int64_t deadline)
{
    int highest = 0;
    for (size_t i = 0; i < count; i++) {
        highest = max_of(highest, watched[i].fd);
        watched[i].revents = 0;
    }
    const size_t length = (size_t)highest / FD_SETSIZE + 1;
    fd_set usual[2] = {0};
    fd_set *sets = length == 1 ? usual : calloc(2 * length, sizeof *sets);
    if (sets == NULL)
        return -1;
    const int ready = wait_on_sets(watched, count, highest, sets, sets + length, deadline);
    if (sets != usual)
        free(sets);
    return ready;
}
