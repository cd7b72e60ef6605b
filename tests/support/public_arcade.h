/* A public arcade behind a private sshd, set up with the example file that is installed with the game. */
#ifndef SUPPORT_PUBLIC_ARCADE_H
#define SUPPORT_PUBLIC_ARCADE_H

#include "support/sshd.h"
#include "support/terminal.h"

/*
 * Only the accounts and the program's path are changed, and `flags` are added to its own. `settings` are
 * lines of sshd_config that beat the example's.
 */
struct sshd public_arcade_start(const char *flags, const char *settings);
/* Logs in with the key of that name, which is made at its first use. `command` may be NULL. */
struct terminal *public_arcade_visit(const struct sshd *sshd, const char *key, const char *command);
/* Answers the question that a first visit opens with. */
void public_arcade_give_name(struct terminal *terminal, const char *name);

#endif
