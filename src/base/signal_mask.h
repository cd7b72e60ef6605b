#ifndef BASE_SIGNAL_MASK_H
#define BASE_SIGNAL_MASK_H

#include <signal.h>
#include <stddef.h>

/* Blocks all signals, so that a new process or thread runs none of our handlers. Returns the old mask. */
static inline sigset_t signal_mask_fill(void)
{
    sigset_t all, before;
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &before);
    return before;
}

static inline void signal_mask_restore(const sigset_t *before)
{
    pthread_sigmask(SIG_SETMASK, before, NULL);
}

/* For a forked child that will run another program: no signal is handled, ignored or held back. */
static inline void signal_mask_reset_child(void)
{
    enum { LAST_SIGNAL = 64 };
    for (int number = 1; number <= LAST_SIGNAL; number++)
        signal(number, SIG_DFL);
    sigset_t none;
    sigemptyset(&none);
    sigprocmask(SIG_SETMASK, &none, NULL);
}

#endif
