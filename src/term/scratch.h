#ifndef TERM_SCRATCH_H
#define TERM_SCRATCH_H

#include "term/buffer.h"

#include <stdio.h>

/* A file with no name, in memory if the system allows, so that a full disk does not matter. Or NULL. */
FILE *scratch_open(void);
/* Replaces the buffer's bytes with what has been written since the last call. */
void scratch_collect(FILE *scratch, struct buffer *out);

#endif
