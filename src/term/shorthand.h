/*
 * curses converts every character beyond ASCII through the locale, and spells every change of pair. So the
 * cells that a frame mostly changes get a letter each, in the pair of the dialect's blank, for as long as the
 * screen shows them. The filter reads the letters back. When they run out, cells go by their stand-ins.
 */
#ifndef TERM_SHORTHAND_H
#define TERM_SHORTHAND_H

#include "term/shading.h"

enum { SHORTHAND_FIRST = '!', SHORTHAND_LETTERS = '~' - '!' + 1 };

/* Starts zeroed. */
struct shorthand {
    char *letters; /* by cell of the canvas; 0 where it has none */
    uint32_t updates;
    struct meaning {
        uint32_t key;
        int32_t users;
        uint32_t last_dropped; /* as a count of updates */
        struct shade shade;
    } meanings[SHORTHAND_LETTERS];
};

/* Forgets all letters. False when memory is short. */
bool shorthand_resize(struct shorthand *shorthand, size_t cells);
void shorthand_free(struct shorthand *shorthand);
/* The cell at `place` has changed. Returns its letter, or 0 if it gets none. */
char shorthand_write(struct shorthand *shorthand, size_t place, struct cell cell, const struct look *look);

/* curses has sent all changes, so that it no longer knows the letters that they dropped. */
static inline void shorthand_note_update(struct shorthand *shorthand)
{
    shorthand->updates++;
}

static inline const struct shade *shorthand_read(const struct shorthand *shorthand, char letter)
{
    return &shorthand->meanings[letter - SHORTHAND_FIRST].shade;
}

#endif
