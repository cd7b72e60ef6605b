#include "app/scheduler.h"

#include "sim/command.h"

enum { SECOND = 1000000, LONGEST_STALL = SECOND / 4 };

void scheduler_run(struct scheduler *scheduler, bool running, int64_t now)
{
    if (running != scheduler->running)
        *scheduler = (struct scheduler){running, now, 0};
}

int64_t scheduler_next(const struct scheduler *scheduler)
{
    return scheduler->running ? scheduler->origin + scheduler->ticks * SECOND / TICKS_PER_SECOND : INT64_MAX;
}

bool scheduler_stalled(struct scheduler *scheduler, int64_t now)
{
    if (!scheduler->running || now - scheduler_next(scheduler) <= LONGEST_STALL)
        return false;
    *scheduler = (struct scheduler){true, now, 0};
    return true;
}

bool scheduler_take(struct scheduler *scheduler, bool eager, int64_t now)
{
    if (scheduler_next(scheduler) > now + (eager ? SECOND / TICKS_PER_SECOND : 0))
        return false;
    scheduler->ticks++;
    return true;
}
