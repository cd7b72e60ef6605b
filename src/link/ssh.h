/* The ssh process that runs `megamania --serve` on another machine. */
#ifndef LINK_SSH_H
#define LINK_SSH_H

#include <stdbool.h>
#include <stddef.h>
#include <sys/types.h>

#define SSH_VARIABLE "MEGAMANIA_SSH"
/* What the far end is asked to run, as its sshd reports it. */
#define SERVE_COMMAND "megamania --serve"

enum { SSH_LINE_SIZE = 400 };

/* Starts zeroed. */
struct ssh {
    pid_t process; /* 0 once it has ended */
    int status;    /* then, as a shell gives it */
    bool may_ask;
    int input, output, errors; /* our ends of its standard streams; the last is -1 once it has ended */
    char line[SSH_LINE_SIZE];
    size_t line_length;
    char last_words[SSH_LINE_SIZE]; /* the last line of its standard error, printable */
};

/*
 * One that `may_ask` shares this process's terminal, for a password or a host key. Any other cannot reach the
 * terminal. False with errno.
 */
bool ssh_start(struct ssh *ssh, const char *destination, bool may_ask);
/* Reads its standard error. With `echo`, each line goes on to this process's own. */
void ssh_read_errors(struct ssh *ssh, bool echo);
/* Never waits. */
bool ssh_has_ended(struct ssh *ssh);
/* Kills it if it still runs, and closes its descriptors. */
void ssh_stop(struct ssh *ssh);

#endif
