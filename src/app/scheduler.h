/* Sixty ticks a second, or fewer in a slowed game, whatever the frames do. Times are microseconds. */
#ifndef APP_SCHEDULER_H
#define APP_SCHEDULER_H

#include <stdbool.h>
#include <stdint.h>

/* Starts zeroed, and stopped. */
struct scheduler {
    bool running;
    int64_t origin, ticks;
    int32_t speed; /* in percent */
};

/* Starting when it runs already changes nothing. A new speed holds from the next tick on. */
void scheduler_run(struct scheduler *scheduler, bool running, int32_t speed, int64_t now);
/* When the next tick is due; INT64_MAX when stopped. */
int64_t scheduler_next(const struct scheduler *scheduler);
/* True, having given up the lost time, if it is over a quarter of a second behind. */
bool scheduler_stalled(struct scheduler *scheduler, int64_t now);
/* For the time spent obeying a key. A long one, as in loading a replay, puts off the ticks and is no stall.
 */
void scheduler_excuse(struct scheduler *scheduler, int64_t duration);
/* Counts a tick if one is due. With `eager` it may be up to one tick early; later ticks stay on time. */
bool scheduler_take(struct scheduler *scheduler, bool eager, int64_t now);

#endif
