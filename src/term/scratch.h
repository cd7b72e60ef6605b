/*
 * What curses writes to in place of the terminal. It takes only a file, and a system call for each frame
 * costs a fourteenth of the frame. So on Linux this program has its own `write`, which keeps the bytes for
 * that one descriptor and passes on all others. Where curses gets round it, they are read back from the file.
 */
#ifndef TERM_SCRATCH_H
#define TERM_SCRATCH_H

#include "term/buffer.h"

#include <stdio.h>

/* Starts zeroed. One is open at a time, and it does not move. */
struct scratch {
    FILE *file;
    struct buffer written; /* the caller's to empty */
    bool catches;          /* curses has been seen to call our write */
    int why_no_file;       /* an errno, if the file is only /dev/null */
};

/* False, with errno set, on failure. */
bool scratch_open(struct scratch *scratch);
void scratch_close(struct scratch *scratch);
/* Brings `written` up to date. False, with errno set, if some bytes may have been lost. */
bool scratch_collect(struct scratch *scratch);

#endif
