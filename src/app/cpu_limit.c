#include "app/cpu_limit.h"

#include "base/clock.h"

#include <signal.h>

/* In thousandths of a core. Even with full credit, the mean over five seconds is at most a tenth. */
enum { SHARE = 85, LOAN_SHARE = 5, WHOLE = 1000 };
enum { MAX_CREDIT = 50000, LONG_JOB = 80000, MAX_LOAN = 2000000, SECOND = 1000000 };

static int64_t within(int64_t value, int64_t low, int64_t high)
{
    return value < low ? low : value > high ? high : value;
}

int64_t cpu_limit_settle(struct cpu_limit *cpu_limit, int64_t spent, int64_t now)
{
    const int64_t cost = spent - cpu_limit->spent, passed = now - cpu_limit->at;
    cpu_limit->loan = within(cpu_limit->loan - passed * LOAN_SHARE / WHOLE, 0, MAX_LOAN);
    const int64_t lent = cost > LONG_JOB ? within(cost, 0, MAX_LOAN - cpu_limit->loan) : 0;
    cpu_limit->loan += lent;
    cpu_limit->debt = within(cpu_limit->debt + cost - lent - passed * SHARE / WHOLE, -MAX_CREDIT, INT64_MAX);
    cpu_limit->spent = spent;
    cpu_limit->at = now;
    return cpu_limit->debt > 0 ? now + cpu_limit->debt * WHOLE / SHARE : now;
}

bool cpu_limit_rest(struct cpu_limit *cpu_limit, int64_t deadline)
{
    struct timespec used = {0};
    clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &used);
    const int64_t now = clock_now();
    const int64_t clear =
        cpu_limit_settle(cpu_limit, (int64_t)used.tv_sec * SECOND + used.tv_nsec / 1000, now);
    if (clear == now)
        return true;
    /* A player can send SIGWINCH as fast as keys, so it must not end the sleep. */
    sigset_t resizing, before;
    sigemptyset(&resizing);
    sigaddset(&resizing, SIGWINCH);
    const int64_t rest = within(deadline, now, clear) - now;
    pthread_sigmask(SIG_BLOCK, &resizing, &before);
    nanosleep(&(struct timespec){(time_t)(rest / SECOND), (long)(rest % SECOND * 1000)}, NULL);
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    return clock_now() >= clear;
}
