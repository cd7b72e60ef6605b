/* The main loop: terminal bytes in, ticks, frames and sound out. */
#ifndef APP_LOOP_H
#define APP_LOOP_H

#include "term/wishes.h"
#include "ui/host.h"

/* Runs an arcade on the terminal. Returns the exit status, or dies of a signal. */
int loop_run(const struct launch *launch);
/* The picture that the values of the settings ask for. */
struct wishes loop_wishes(const int32_t *values);

#endif
