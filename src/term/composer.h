/*
 * Puts resolved cells on curses' screen, as its characters and colour pairs. They go straight to `newscr`,
 * which doupdate reads. Only changed cells come here, so a window would just add a copy and a comparison.
 */
#ifndef TERM_COMPOSER_H
#define TERM_COMPOSER_H

#include "term/terminfo.h"

/* The 256 of the palette, and the terminal's default. */
enum { PAIR_COLOURS = 257 };

/* Starts zeroed. */
struct composer {
    struct terminfo terminfo;
    struct look look;           /* with fewer colours than were asked for, if curses has too few pairs */
    int32_t left, top, columns; /* of the canvas, within the terminal */
    bool wipes_spills; /* the caller's to set, for a terminal whose blocks spill out of their cells */
    int32_t pair_count, pair_limit;
    int16_t pairs[PAIR_COLOURS][PAIR_COLOURS]; /* by background and foreground, each plus 1; 0 until used */
};

/* Call this once curses has started. */
void composer_start(struct composer *composer, const struct terminfo *terminfo, struct look look);
void composer_centre(struct composer *composer, struct tty_size terminal, struct tty_size canvas);
/* A cell_handler, whose context is the composer. */
void composer_put(void *context, const struct cell *line, int32_t column, int32_t row, struct cell before);

#endif
