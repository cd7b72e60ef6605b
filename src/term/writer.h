/*
 * Spells colours, moves and cells of dots for an ANSI terminal in few bytes. It knows what the terminal has
 * set: a colour is sent only when a glyph needs it, and a pattern is inverted where that reuses the colours.
 */
#ifndef TERM_WRITER_H
#define TERM_WRITER_H

#include "term/buffer.h"

#include <stdint.h>

enum { COLOUR_DEFAULT = -1, PLACE_UNKNOWN = -1 };

struct pen {
    int16_t foreground, background;
    bool bold, reverse;
    bool dots; /* its characters stand in for patterns: see term/dialect.h */
};

struct writer {
    struct buffer *out;
    struct pen set;
    int32_t row, column; /* of the cursor; the row may be PLACE_UNKNOWN */
    int32_t columns;     /* of the terminal */
    int16_t black;
    bool octants; /* the picture is made of them, so the terminal draws its blocks to the cell's edge */
};

/* For a terminal whose attributes are in doubt. */
void writer_reset(struct writer *writer);
void writer_pen(struct writer *writer, struct pen pen);
/* As much of the pen as blanks and erasures show. */
void writer_paper(struct writer *writer, struct pen pen);
void writer_move(struct writer *writer, int32_t row, int32_t column);
void writer_blanks(struct writer *writer, struct pen pen, size_t count);
/* A character that is one cell wide on every terminal. */
void writer_glyph(struct writer *writer, struct pen pen, uint32_t glyph);
/* One cell, with the pattern in the pen's foreground. */
void writer_dots(struct writer *writer, struct pen pen, uint8_t pattern);

/* After writing so many cells. Terminals differ in where the last column leaves the cursor. */
static inline void writer_advance(struct writer *writer, int32_t cells)
{
    writer->column += cells;
    if (writer->column >= writer->columns)
        writer->row = PLACE_UNKNOWN;
}

#endif
