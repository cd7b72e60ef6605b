/*
 * Follows the terminal's cursor through what curses sends. curses spells every move of more than a few cells
 * as an absolute place, although a relative move is often shorter.
 */
#ifndef TERM_CURSOR_H
#define TERM_CURSOR_H

#include "term/buffer.h"

#include <stdint.h>

enum { ROW_UNKNOWN = -1 };

struct cursor {
    int32_t row, column; /* from 0. While the row is unknown, the column is not certain either */
    int32_t columns;     /* of the terminal */
    bool in_doubt;       /* so the next move is an absolute one */
};

/* So many cells have been printed. */
void cursor_advance(struct cursor *cursor, int32_t cells);
/* A control sequence, other than a move to an absolute place, has been sent. `count` is at least 1. */
void cursor_follow_sequence(struct cursor *cursor, char final, int32_t count);
/* A control character has been sent, or an escape of two bytes that ends in `control`. */
void cursor_follow_control(struct cursor *cursor, char control, int32_t rows);

/* Adds the shortest move to a cell. */
void cursor_move(struct cursor *cursor, int32_t row, int32_t column, struct buffer *out);
/* Adds a move to the column that the cursor should be in, for when the terminal may disagree. */
void cursor_realign(const struct cursor *cursor, struct buffer *out);

#endif
