/*
 * curses reads the whole of each row in which anything has changed, and a frame changes a few cells in most
 * rows. So in the dialect a row of the terminal is folded into several short ones. Each has a spare column,
 * for the second half of a wide character.
 */
#ifndef TERM_FOLD_H
#define TERM_FOLD_H

#include "base/numbers.h"
#include "term/tty.h"

struct fold {
    int32_t pieces, width; /* of a row, and of each piece without its spare column */
};

struct place {
    int32_t row, column;
};

static inline struct fold fold_none(struct tty_size terminal)
{
    return (struct fold){1, terminal.columns};
}

/* In no more than `most_rows` rows. */
static inline struct fold fold_for(struct tty_size terminal, int32_t most_rows)
{
    enum { BEST_WIDTH = 16 };
    const int32_t pieces =
        clamp((terminal.columns + BEST_WIDTH - 1) / BEST_WIDTH, 1, max_of(1, most_rows / terminal.rows));
    return (struct fold){pieces, (terminal.columns + pieces - 1) / pieces};
}

static inline struct place fold_place(struct fold fold, int32_t row, int32_t column)
{
    return (struct place){row * fold.pieces + column / fold.width, column % fold.width};
}

#endif
