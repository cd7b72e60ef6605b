/*
 * The requests and answers about shared tables, each of which is one parcel of the link. A packet is a line,
 * "KIND NUMBER TEXT", and then its body. Neither end is trusted: a decoded packet's text is printable, and
 * its body is within the limit.
 */
#ifndef TABLES_PACKET_H
#define TABLES_PACKET_H

#include "link/link.h"
#include "store/file.h"

enum { PACKET_TEXT_SIZE = 320, MAX_PACKET_BODY = MAX_FILE_SIZE };

enum packet_kind {
    /* Requests. */
    PACKET_GET_TABLES, /* number: the hash of the tables that the asker has; text: "DOING GAME" */
    PACKET_GET_REPLAY, /* number: a row's replay */
    PACKET_RUN,        /* number: who sends it; text: their name; body: its replay */
    /* Answers. */
    PACKET_TABLES, /* number: how many are on; text: the admin's message; body: a scores file, if it is new */
    PACKET_REPLAY, /* body */
    PACKET_ENTERED, /* number: the run's place, or 0 */
    PACKET_REFUSED, /* text: the cause */
    PACKET_LATER,   /* text: why no run can be taken for now; number: 1 if that is the admin's choice */
    PACKET_KINDS
};

struct packet {
    enum packet_kind kind;
    uint64_t number;
    char text[PACKET_TEXT_SIZE];
    struct bytes body;
};

__attribute__((format(printf, 3, 4))) struct packet packet_make(enum packet_kind kind, uint64_t number,
                                                                const char *format, ...);
/* Empty if there is no memory for it. */
struct parcel packet_encode(const struct packet *packet);
/* The body points into the parcel. Returns what is wrong with it, or NULL. */
const char *packet_decode(struct packet *out, struct parcel parcel);

#endif
