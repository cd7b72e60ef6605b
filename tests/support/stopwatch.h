/* The monotonic clock, which all processes on a machine share. */
#ifndef SUPPORT_STOPWATCH_H
#define SUPPORT_STOPWATCH_H

#include <time.h>

/* How long a test waits for something that should happen at once. Only a failure takes this long. */
#define PATIENCE_SECONDS 60.0

static inline double stopwatch_now(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

#endif
