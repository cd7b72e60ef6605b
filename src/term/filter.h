/*
 * Shortens what curses writes for an ANSI terminal, leaving the picture the same. curses sends both colours
 * at every change of pair; the filter sends a colour only when a glyph needs it, and picks between the two
 * half blocks to reuse the colours already set. It also spells out REP, which terminfo promises for
 * terminals that lose it. All else passes through.
 */
#ifndef TERM_FILTER_H
#define TERM_FILTER_H

#include "term/buffer.h"

#include <stdint.h>

enum { COLOUR_DEFAULT = -1 };

struct pen {
    int32_t foreground, background;
    bool bold, reverse;
};

struct filter {
    struct pen wanted; /* what curses believes is set */
    struct pen set;    /* what is */
    struct pen plain;  /* what curses means by the default colours */
};

/* curses' default colours become these two, which in mono are COLOUR_DEFAULT. */
void filter_init(struct filter *filter, int32_t white, int32_t black);
/* For a terminal whose attributes are in doubt. */
void filter_reset_terminal(struct filter *filter, struct buffer *out);
/* `bytes` ends between sequences, as a frame does. */
void filter_run(struct filter *filter, const char *bytes, size_t length, struct buffer *out);

#endif
