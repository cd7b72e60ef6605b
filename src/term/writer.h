/*
 * Spells colours and cells of dots for an ANSI terminal in few bytes. It knows what the terminal has set: a
 * colour is sent only when a glyph needs it, and a pattern is inverted where that reuses the colours.
 */
#ifndef TERM_WRITER_H
#define TERM_WRITER_H

#include "term/buffer.h"

#include <stdint.h>

/* With exact colours, a colour is not one of the 256, but an ink's number plus FIRST_INK_COLOUR. */
enum { COLOUR_DEFAULT = -1, FIRST_INK_COLOUR = 16 };

struct pen {
    int16_t foreground, background;
    bool bold, reverse;
};

struct writer {
    struct buffer *out;
    struct pen set;
    int16_t black;
    bool exact_colours;
    bool octants; /* the picture is made of them, so the terminal draws its blocks to the cell's edge */
};

void writer_init(struct writer *writer, int16_t black);
void writer_reset(struct writer *writer);
void writer_pen(struct writer *writer, struct pen pen);
/* Sets as much of the pen as blanks and erasures show. */
void writer_paper(struct writer *writer, struct pen pen);
void writer_blanks(struct writer *writer, struct pen pen, size_t count);
/* One cell, with the pattern in the pen's foreground. Returns the character that it sent. */
uint32_t writer_dots(struct writer *writer, struct pen pen, uint8_t pattern);

#endif
