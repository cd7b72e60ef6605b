/*
 * A private OpenSSH server on loopback, with throw-away keys. It logs in whoever runs the tests, with a
 * sandbox's home and environment. Neither it nor its client reads the user's or the system's SSH settings.
 * The program is $SSHD, else the one that `make deps` unpacks under build/deps, else the system's.
 */
#ifndef SUPPORT_SSHD_H
#define SUPPORT_SSHD_H

#include "support/listener.h"
#include "support/sandbox.h"

struct sshd {
    struct sandbox sandbox; /* its log is sshd.log */
    struct listener listener;
    struct path_text client_config;
    char port[8];
};

/* `settings` are further lines of sshd_config, of the kinds that a Match block may hold. */
struct sshd sshd_start(const struct sandbox *sandbox, const char *settings);
/* Sessions go on until their clients end. */
void sshd_stop(struct sshd *sshd);
/* Makes clients go through another port: a relay's. */
void sshd_route_through(struct sshd *sshd, uint16_t port);

/* A further key for `ssh -i`, made at its first use. Where sshd can run one, only an AuthorizedKeysCommand
 * lets it in. */
struct path_text sshd_make_key(const struct sshd *sshd, const char *name);

/* A client's command: SSH_WORDS(&sshd, "-t", SSH_HOST, "uptime"). */
#define SSH_HOST "127.0.0.1"
#define SSH_WORDS(sshd, ...) WORDS("ssh", "-F", (sshd)->client_config.text, "-p", (sshd)->port, __VA_ARGS__)

/* A session starts in the user's real home, so what it runs needs a full path. */
struct path_text full_path(const char *path);

#endif
