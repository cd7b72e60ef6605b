/*
 * A terminal that only the filter speaks. curses spends most of its time in spelling colours and in weighing
 * ways to move, all of which the filter would read back and spell again. This one has one way to move, and
 * takes a colour pair by its number. The filter knows the pen of each pair.
 *
 * A number is two bytes of seven bits, the low ones first, each with its top bit set.
 *
 * With a pen for dots, a character stands in for a pattern. Before glibc 2.41 an octant has no width, and
 * curses writes a space for it, so it is given the braille character of that number. Half blocks are letters,
 * which curses need not encode. Without the dialect they are themselves, and underlining marks such a pen.
 */
#ifndef TERM_DIALECT_H
#define TERM_DIALECT_H

#include "term/terminfo.h"

#include <stdio.h>

enum {
    DIALECT_PAIR = 1, /* and a number */
    DIALECT_MOVE = 2, /* and the row and the column */
    DIALECT_NUMBER_BYTES = 2,
    STAND_IN_UPPER_HALF = 'u',
    STAND_IN_LOWER_HALF = 'l',
    STAND_IN_FIRST = 0x2800,
};

/*
 * As newterm, for an ANSI terminal, whose ways of erasing and wrapping it keeps. NULL if this curses takes no
 * entry from the environment: those before 6.1 cannot, and some will not for root.
 */
void *dialect_open(const struct terminfo *real, FILE *scratch);

static inline int32_t dialect_number(const char *bytes)
{
    return (bytes[0] & 0x7f) | (bytes[1] & 0x7f) << 7;
}

#endif
