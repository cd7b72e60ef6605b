/* A limit on a wait, by the monotonic clock. */
#ifndef STORE_DEADLINE_H
#define STORE_DEADLINE_H

#include "base/clock.h"

struct deadline {
    int64_t milliseconds;
};

static inline struct deadline deadline_in(int32_t milliseconds)
{
    return (struct deadline){clock_now() / 1000 + milliseconds};
}

/* In milliseconds; 0 once it has passed. */
static inline int32_t deadline_left(struct deadline deadline)
{
    const int64_t left = deadline.milliseconds - deadline_in(0).milliseconds;
    return left > 0 ? (int32_t)left : 0;
}

#endif
