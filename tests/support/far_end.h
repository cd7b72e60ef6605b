/* A player's machine whose --via leads to a private sshd. */
#ifndef SUPPORT_FAR_END_H
#define SUPPORT_FAR_END_H

#include "support/sshd.h"

/* "MEGAMANIA_SSH=...", for a player's environment. */
struct ssh_variable {
    char text[512];
};

/* With the key of that name, which is made at its first use; or with NULL for the account's own. */
struct ssh_variable far_end_ssh(const struct sshd *sshd, const char *key);
/* An ordinary account, with the game on its PATH. */
struct sshd far_end_start(void);

/* The processes that run and have that text in their command line. Needs Linux's /proc. */
size_t processes_with(const char *text, pid_t *found, size_t room);

#endif
