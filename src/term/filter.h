/*
 * Reads what curses writes for an ANSI terminal, and sends the same picture in fewer bytes. It
 * also spells out REP, which terminfo promises for terminals that lack it, and saves the cursor itself: some
 * terminals have one place for that, and need it to restore the shell's. All else passes through.
 *
 * curses cannot be given octants: before glibc 2.41 they have no width, and it writes a space for each. So it
 * gets a cell of dots as the braille character with the same number, and the filter sends the real one.
 */
#ifndef TERM_FILTER_H
#define TERM_FILTER_H

#include "term/cursor.h"
#include "term/writer.h"

enum {
    FIRST_BRAILLE = 0x2800,
    LAST_BRAILLE = 0x28ff,
    TEXT_MARK = 0x300, /* a combining character: braille that it follows is text, and is sent without it */
};

struct filter {
    struct writer writer;
    struct pen wanted;    /* what curses believes is set */
    struct pen plain;     /* what curses means by the default colours */
    struct cursor cursor; /* the caller sets its `columns`, and its place after each frame */
    struct cursor saved;
    int32_t rows;  /* of curses' screen; the caller's to set */
    bool scrolled; /* the last run may have moved lines */
};

/* curses' default colours become these two, either of which may be COLOUR_DEFAULT. */
void filter_init(struct filter *filter, int16_t white, int16_t black);
/* Comes before a whole repaint, since something else may have changed the attributes or moved the cursor. */
void filter_reset(struct filter *filter, struct buffer *out);
/* `bytes` ends between sequences, as a frame does. */
void filter_run(struct filter *filter, const char *bytes, size_t length, struct buffer *out);

static inline bool is_braille(uint32_t character)
{
    return character >= FIRST_BRAILLE && character <= LAST_BRAILLE;
}

#endif
