/* The main loop: terminal bytes in, ticks, frames and sound out. */
#ifndef APP_LOOP_H
#define APP_LOOP_H

#include "term/display_options.h"
#include "ui/ui.h"

/* Runs the UI on the terminal. Returns the exit status, or dies of a signal. */
int loop_run(const struct launch *launch);
/* The picture that the values of the settings ask for. */
struct display_options loop_display_options(const int32_t *values);

#endif
