/* Resolved cells as curses' characters and pairs. For screen.c alone. */
#ifndef TERM_COMPOSER_H
#define TERM_COMPOSER_H

#include "term/screen.h"

/* Whether curses takes the private-use characters that stand in for pens. */
bool composer_has_stand_ins(const struct terminfo *terminfo);
/* Once curses has started, and the filter with it. */
void composer_start(struct screen *screen);
/* A cell_watcher, whose context is the screen. */
void composer_put(void *context, const struct cell *line, int32_t column, int32_t row, struct cell before);

#endif
