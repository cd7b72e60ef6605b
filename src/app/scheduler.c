#include "app/scheduler.h"

#include "sim/command.h"

enum { SECOND = 1000000, LONGEST_STALL = SECOND / 4, LONG_JOB = SECOND / 20 };

void scheduler_run(struct scheduler *scheduler, bool running, int32_t speed, int64_t now)
{
    if (running != scheduler->running)
        *scheduler = (struct scheduler){running, now, 0, speed};
    else if (running && speed != scheduler->speed)
        *scheduler = (struct scheduler){true, scheduler_next(scheduler), 0, speed};
}

int64_t scheduler_next(const struct scheduler *scheduler)
{
    if (!scheduler->running)
        return INT64_MAX;
    return scheduler->origin +
           scheduler->ticks * SECOND * 100 / ((int64_t)TICKS_PER_SECOND * scheduler->speed);
}

bool scheduler_stalled(struct scheduler *scheduler, int64_t now)
{
    if (!scheduler->running || now - scheduler_next(scheduler) <= LONGEST_STALL)
        return false;
    *scheduler = (struct scheduler){true, now, 0, scheduler->speed};
    return true;
}

void scheduler_excuse(struct scheduler *scheduler, int64_t duration)
{
    if (duration > LONG_JOB)
        scheduler->origin += duration;
}

bool scheduler_take(struct scheduler *scheduler, bool eager, int64_t now)
{
    if (scheduler_next(scheduler) > now + (eager ? SECOND / TICKS_PER_SECOND : 0))
        return false;
    scheduler->ticks++;
    return true;
}
