/*
 * Holds a process under a tenth of a core. While it is in debt it neither reads the terminal nor draws, and
 * only ticks: so a huge window costs frames, a flood waits in the pty, and the game keeps its speed.
 * Times are microseconds.
 */
#ifndef APP_CPU_LIMIT_H
#define APP_CPU_LIMIT_H

#include <stdbool.h>
#include <stdint.h>

/* Starts zeroed. */
struct cpu_limit {
    int64_t spent, at; /* the CPU time, as of when */
    int64_t debt;      /* under 0, it is credit */
    int64_t loan;      /* for a long job, such as opening a replay: repaid slowly, so that nothing freezes */
};

/* Accounts for all that the process has `spent` by now. Returns when it is out of debt: `now`, if it is. */
int64_t cpu_limit_settle(struct cpu_limit *cpu_limit, int64_t spent, int64_t now);
/* The same by the clocks; then sleeps until it is out of debt, or the deadline, or a signal. True if it is.
 */
bool cpu_limit_rest(struct cpu_limit *cpu_limit, int64_t deadline);

#endif
