/*
 * Writes a file that the user named, such as that of --record or --cast. A file with contents is replaced
 * only by a whole result of the same kind: the result goes into a draft beside it, which is then renamed.
 * Pipes, devices, standard output and empty files have nothing to lose, and are written directly.
 */
#ifndef UTIL_OUTPUT_H
#define UTIL_OUTPUT_H

#include "util/problems.h"

#include <stdio.h>

enum { OUTPUT_PATH_SIZE = 4096 };

struct output_kind {
    const char *name;
    const char *signature; /* how every file of this kind starts */
};

struct output {
    FILE *file;

    bool replaces;                     /* a file with contents */
    bool was_empty;                    /* an ordinary file, which is written directly */
    char target[OUTPUT_PATH_SIZE];     /* the path with links followed */
    char draft[OUTPUT_PATH_SIZE + 64]; /* empty when writing directly */
};

enum output_result {
    OUTPUT_WHOLE,
    OUTPUT_EMPTY, /* whole, but of a run with no ticks, so it replaces nothing */
    OUTPUT_FAILED /* errno says why */
};

/* Each returns false with the cause, which does not name the file. */

/* Whether output_open would succeed now. It changes nothing, and opens no pipe or device. */
bool output_check(const char *path, struct output_kind kind, struct problem *why);
/* After success, write to `output->file`, and call output_close. */
bool output_open(struct output *output, const char *path, struct output_kind kind, struct problem *why);
/* On failure, an ordinary file is left as it was. */
bool output_close(struct output *output, enum output_result result, struct problem *why);

#endif
