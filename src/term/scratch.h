/* The file that curses writes to in place of the terminal. */
#ifndef TERM_SCRATCH_H
#define TERM_SCRATCH_H

#include "term/buffer.h"

#include <stdio.h>
#include <sys/types.h>

/* Starts zeroed. */
struct scratch {
    FILE *file;
    bool in_memory;
    char *window;    /* the start of the file, mapped, and NUL wherever nothing waits; or NULL */
    off_t collected; /* where the next update starts */
    off_t proven;    /* the file is known to hold this much */
};

/* A file with no name, in memory if the system allows, so that a full disk does not matter. False, with errno
 * set, if there is none. */
bool scratch_open(struct scratch *scratch);
void scratch_close(struct scratch *scratch);
/* Replaces the buffer's bytes with what has been written since the last call. False, with errno set, if some
 * may not have fitted. */
bool scratch_collect(struct scratch *scratch, struct buffer *out);
/* The same, mostly without a system call, for bytes among which is no NUL. If false, scratch_collect is to
 * follow. */
bool scratch_collect_text(struct scratch *scratch, struct buffer *out);
/* Gives up a file in memory for an empty one on disk, under the same descriptor. False, with errno kept, if
 * it cannot. */
bool scratch_move_to_disk(struct scratch *scratch);

#endif
