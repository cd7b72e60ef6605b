/* Runs a command to its end with pipes for its standard streams, in a sandbox. */
#ifndef SUPPORT_PIPED_H
#define SUPPORT_PIPED_H

#include "support/sandbox.h"

struct piped_options {
    const char *const *command;
    const char *const *environment; /* changes, as for sandbox_exec */
    const struct sandbox *sandbox;  /* NULL: a new one */
    const char *input;
};

struct piped_result {
    int status;      /* as a shell gives it: 128 plus the signal, if one ended it */
    char *out, *err; /* terminated */
};

/* Fails the test if the command goes quiet without ending, or a sanitizer reports on it. */
struct piped_result piped_run(struct piped_options options);
void piped_free(struct piped_result *result);

/* From waitpid's status to a shell's. */
int shell_status(int wait_status);

#endif
