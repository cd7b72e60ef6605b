/* --headless: the real rules, driven by lines of text and answering in JSON. */
#ifndef APP_HEADLESS_H
#define APP_HEADLESS_H

#include "sim/mode.h"

#include <stdio.h>

/* Returns the exit status. */
int headless_run(const struct mode *mode, struct setup setup, FILE *in, FILE *out, FILE *errors);

#endif
