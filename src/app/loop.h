/* The main loop: terminal bytes in, ticks, frames and sound out. */
#ifndef APP_LOOP_H
#define APP_LOOP_H

#include "ui/arcade.h"

/* Runs an arcade whose settings and paths are filled in. Returns the exit status, or dies of a signal. */
int loop_run(struct arcade *arcade);

#endif
