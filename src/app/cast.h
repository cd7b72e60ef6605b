/* --cast: a replay as an asciicast of version 2, made with no terminal and no clock. */
#ifndef APP_CAST_H
#define APP_CAST_H

#include "term/display_options.h"
#include "ui/ui.h"

enum { CAST_FPS = 30 };

/*
 * Writes the launch's replay. The cast asks nothing of the terminal that shows it. False, with the reason in
 * `why`, on failure.
 */
bool cast_write(const struct launch *launch, struct display_options wanted, struct tty_size size, FILE *out,
                char why[PROBLEM_LINE_SIZE]);

#endif
