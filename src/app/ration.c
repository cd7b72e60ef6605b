#include "app/ration.h"

#include "base/clock.h"

#include <signal.h>

/* In thousandths of a core. With the most credit, five seconds still come to a tenth. */
enum { SHARE = 85, LOAN_SHARE = 5, WHOLE = 1000 };
enum { MOST_CREDIT = 50000, LONG_JOB = 80000, MOST_LOAN = 2000000, SECOND = 1000000 };

static int64_t within(int64_t value, int64_t low, int64_t high)
{
    return value < low ? low : value > high ? high : value;
}

int64_t ration_settle(struct ration *ration, int64_t spent, int64_t now)
{
    const int64_t cost = spent - ration->spent, passed = now - ration->at;
    ration->loan = within(ration->loan - passed * LOAN_SHARE / WHOLE, 0, MOST_LOAN);
    const int64_t lent = cost > LONG_JOB ? within(cost, 0, MOST_LOAN - ration->loan) : 0;
    ration->loan += lent;
    ration->debt = within(ration->debt + cost - lent - passed * SHARE / WHOLE, -MOST_CREDIT, INT64_MAX);
    ration->spent = spent;
    ration->at = now;
    return ration->debt > 0 ? now + ration->debt * WHOLE / SHARE : now;
}

bool ration_rest(struct ration *ration, int64_t deadline)
{
    struct timespec used = {0};
    clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &used);
    const int64_t now = clock_now();
    const int64_t clear = ration_settle(ration, (int64_t)used.tv_sec * SECOND + used.tv_nsec / 1000, now);
    if (clear == now)
        return true;
    /* A visitor can send this signal as fast as keys. */
    sigset_t resizing, before;
    sigemptyset(&resizing);
    sigaddset(&resizing, SIGWINCH);
    const int64_t rest = within(deadline, now, clear) - now;
    pthread_sigmask(SIG_BLOCK, &resizing, &before);
    nanosleep(&(struct timespec){(time_t)(rest / SECOND), (long)(rest % SECOND * 1000)}, NULL);
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    return clock_now() >= clear;
}
