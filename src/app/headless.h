/* --headless: the real rules, driven by lines of text and answering in JSON. */
#ifndef APP_HEADLESS_H
#define APP_HEADLESS_H

#include "play/rival.h"

#include <stdio.h>

/* Returns the exit status. With a `record`, what was played is written there, however the input ends. */
int headless_run(const struct run_info *info, const struct rival *rival, const char *record, FILE *in,
                 FILE *out, FILE *errors);

#endif
