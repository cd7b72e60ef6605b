/*
 * A terminal that only the filter speaks. curses spends most of its time in spelling colours and in weighing
 * ways to move, all of which the filter would read back and spell again. This one has one way to move, and
 * takes a colour pair by its number. The filter knows the pen of each pair.
 *
 * With a pen for dots, characters are stand-ins. Before glibc 2.41 an octant has no width, and curses writes
 * a space for it, so it is given the braille character of that pattern. A half block, or a blank in colour,
 * is a private-use character that tells its pen as well, so that most frames change no pair at all. Without
 * the dialect, half blocks are themselves, and underlining marks a pen for dots. The busiest cells have a
 * shorter form still: see term/shorthand.h.
 */
#ifndef TERM_DIALECT_H
#define TERM_DIALECT_H

#include "term/terminfo.h"

#include <stdio.h>

enum {
    DIALECT_PAIR = 1,      /* and a number: two bytes of seven bits, the low ones first */
    DIALECT_MOVE = 2,      /* and the row and the column, as such numbers */
    DIALECT_NEAR_MOVE = 3, /* and each of them, from 1, in one byte, with one between */
    DIALECT_NUMBER_BYTES = 2,
    DIALECT_NEAR = 255, /* the most rows and columns that a near move reaches */
    DIALECT_FAR = 16383,
};

enum {
    STAND_IN_PATTERN = 0x2800,
    STAND_IN_PEN = 0xe000, /* plus twice the pen's number, and 1 for the lower half */
    STAND_IN_PENS = 3200,
    STAND_IN_COVERED = STAND_IN_PEN, /* by a wide character in the piece before: see term/fold.h */
};

struct dialect {
    bool near, folded; /* a folded one does not erase parts of rows */
};

/*
 * As newterm, for an ANSI terminal, whose ways of erasing and wrapping it keeps. NULL if this curses takes no
 * entry from the environment: those before 6.1 cannot, and some will not for root.
 */
void *dialect_open(const struct terminfo *real, struct dialect dialect, FILE *scratch);

static inline int32_t dialect_number(const char *bytes)
{
    return (bytes[0] & 0x7f) | (bytes[1] & 0x7f) << 7;
}

#endif
