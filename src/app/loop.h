/* The main loop: terminal bytes in, ticks, frames and sound out. */
#ifndef APP_LOOP_H
#define APP_LOOP_H

#include "ui/host.h"

/* Runs an arcade on the terminal. Returns the exit status, or dies of a signal. */
int loop_run(const struct launch *launch);

#endif
