/* Two real processes in one game at a public arcade, each behind a real ssh and a relay of its own. */
#ifndef TESTS_LINK_DISTANT_H
#define TESTS_LINK_DISTANT_H

#include "base/random.h"
#include "support/far_end.h"
#include "support/playing.h"
#include "support/relay.h"

struct distant_player {
    bool logged_in;    /* to the arcade, with `ssh -t`; otherwise it has a home of its own, and uses --via */
    double round_trip; /* to the arcade, in seconds */
    double jitter;     /* give or take so much */
    const char *before_ssh; /* the start of MEGAMANIA_SSH, or NULL */

    struct sandbox home;
    struct terminal *terminal;
    struct listener relay;
    struct relay_controls *controls;
    keycode held;
};

/* The caller fills in the first group of each. */
struct distant_pair {
    const char *mode, *title;
    const char *flag; /* one more, for those who use --via; or NULL */
    int32_t columns, rows;
    struct distant_player players[2]; /* Ada hosts, and Bob joins */

    struct sshd sshd;
    struct random random;
};

/* Returns once they have met. The terminals report key releases. */
void distant_start(struct distant_pair *pair);
/* Each holds the fire key, and changes direction about four times a second. */
void distant_play(struct distant_pair *pair, double seconds);
/* Both quit. Asserts that no ssh is left running. */
void distant_quit(struct distant_pair *pair);

#endif
