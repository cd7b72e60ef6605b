/* The fingerprints of visitors' keys. ssh-keygen works them out, so they read as in sshd's log. */
#ifndef ARCADE_FINGERPRINTS_H
#define ARCADE_FINGERPRINTS_H

#include "store/roster.h"

struct fingerprint {
    char text[64];
};

/* One for each of the roster, in its order. It is left empty for a key that is missing or not understood. */
void fingerprints_find(struct fingerprint *out, const struct roster *roster, const struct paths *paths,
                       struct problems *problems);

#endif
