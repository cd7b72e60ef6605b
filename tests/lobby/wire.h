/* In place of ssh and the network: a real link to a real gateway, with a delay, by a simulated clock. */
#ifndef TESTS_LOBBY_WIRE_H
#define TESTS_LOBBY_WIRE_H

#include "base/random.h"
#include "lobby/gateway.h"

struct lane {
    int from, to;
    struct wire_packet {
        int64_t due;
        ssize_t length; /* 0: the sender has closed */
        char bytes[1024];
    } queue[256];
    size_t taken, delivered;
    size_t bytes, sendings;
};

/* Starts zeroed. The test may change the first group at any time. */
struct wire {
    int32_t round_trip, jitter; /* in milliseconds: each round trip is the first, give or take the second */
    bool frozen;                /* nothing is delivered */
    bool down;                  /* no new connection can be made */
    const char *known_as;       /* at an arcade, which vouches for that name; or NULL */

    struct via via;
    const struct lobby *lobby;
    struct random random;
    bool connected, serving;
    struct lane lanes[2]; /* to the far end, and back */
    int far_socket;
    struct gateway gateway;
};

/* Starts `via`, which leads to that lobby. */
void wire_open(struct wire *wire, const struct lobby *lobby, int64_t now);
/* Both ends find the connection closed, and what was on its way is lost. */
void wire_cut(struct wire *wire);
void wire_close(struct wire *wire);
/* Moves what is due, and gives the gateway its turn. */
void wire_serve(struct wire *wire, int64_t now);

#endif
