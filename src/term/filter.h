/*
 * Reads what curses writes, in the dialect or for a real ANSI terminal, and has the writer send the same
 * picture in fewer bytes. It turns stand-ins into their patterns, and spells out REP, which terminfo promises
 * for terminals that lose it. All else passes through.
 */
#ifndef TERM_FILTER_H
#define TERM_FILTER_H

#include "term/fold.h"
#include "term/pairs.h"
#include "term/shorthand.h"

struct filter {
    struct writer writer;
    struct pen wanted;                 /* what curses believes is set */
    struct pen plain;                  /* what curses means by the default colours */
    const struct pairs *pairs;         /* with the dialect; otherwise NULL */
    const struct shorthand *shorthand; /* or NULL */
    struct fold fold;
    /* Where curses is in the terminal, and where its piece of that row ends. Only in the dialect. */
    int32_t row, column, piece_end;
};

/* curses' default colours become these two, either of which may be COLOUR_DEFAULT. */
void filter_init(struct filter *filter, int16_t white, int16_t black);
/* `bytes` ends between sequences, as a frame does. */
void filter_run(struct filter *filter, const char *bytes, size_t length, struct buffer *out);

#endif
