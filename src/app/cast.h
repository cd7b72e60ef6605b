/* --cast: a replay as an asciicast of version 2, made with no terminal and no clock. */
#ifndef APP_CAST_H
#define APP_CAST_H

#include "term/display_options.h"
#include "ui/ui.h"

enum { CAST_FPS = 30 };

/* Of the launch's replay. It asks nothing of the terminal that shows it. False sets errno. */
bool cast_write(const struct launch *launch, struct display_options wanted, struct tty_size size, FILE *out);

#endif
