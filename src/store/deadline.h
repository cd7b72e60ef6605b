/* A limit on a wait, by the monotonic clock. */
#ifndef STORE_DEADLINE_H
#define STORE_DEADLINE_H

#include <stdint.h>
#include <time.h>

struct deadline {
    int64_t milliseconds;
};

static inline struct deadline deadline_in(int32_t milliseconds)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (struct deadline){(int64_t)now.tv_sec * 1000 + now.tv_nsec / 1000000 + milliseconds};
}

/* In milliseconds; 0 once it has passed. */
static inline int32_t deadline_left(struct deadline deadline)
{
    const int64_t left = deadline.milliseconds - deadline_in(0).milliseconds;
    return left > 0 ? (int32_t)left : 0;
}

#endif
