/* The temporary file that curses writes to in place of the terminal. It has no name, and holds one frame. */
#ifndef TERM_SCRATCH_H
#define TERM_SCRATCH_H

#include "term/buffer.h"
#include "term/terminfo.h"

#include <stdio.h>

/* Starts zeroed. A function that returns false puts the reason in `why`. */
struct scratch {
    FILE *file;
    const char *folder;
    struct buffer written;
};

/* Makes the file in the first of TMPDIR, /dev/shm and /tmp that takes it. */
bool scratch_open(struct scratch *scratch, char why[PROBLEM_LINE_SIZE]);
void scratch_close(struct scratch *scratch);
/* Reads into `written` all that has been written since the last call. */
bool scratch_collect(struct scratch *scratch, char why[PROBLEM_LINE_SIZE]);

#endif
