/*
 * Keeps a process under a tenth of a core. CPU time used beyond that share is its debt. While in debt it only
 * ticks, and neither reads the terminal nor draws. So a huge window gets fewer frames, a flood of input waits
 * in the pty, and the game keeps its speed.
 * Times are microseconds.
 */
#ifndef APP_CPU_LIMIT_H
#define APP_CPU_LIMIT_H

#include <stdbool.h>
#include <stdint.h>

/* Starts zeroed. */
struct cpu_limit {
    int64_t spent, at; /* the CPU time used, and when that was measured */
    int64_t debt;      /* under 0, it is credit */
    int64_t loan; /* the cost of long jobs, such as opening a replay; repaid slowly, so nothing freezes */
};

/* Accounts for all that the process has `spent` by now. Returns when it is out of debt: `now`, if it is. */
int64_t cpu_limit_settle(struct cpu_limit *cpu_limit, int64_t spent, int64_t now);
/* Settles, then sleeps until the debt is paid, the deadline, or a signal. True if the debt is paid. */
bool cpu_limit_rest(struct cpu_limit *cpu_limit, int64_t deadline);

#endif
