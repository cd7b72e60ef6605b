/*
 * The requests and answers about shared tables, each of which is one parcel of the link. A letter is a line,
 * "KIND NUMBER TEXT", and then its body. Neither end is trusted: a decoded letter's text is printable, and
 * its body is within the limit.
 */
#ifndef TABLES_LETTER_H
#define TABLES_LETTER_H

#include "link/link.h"
#include "store/file.h"

enum { LETTER_TEXT_SIZE = 320, MAX_LETTER_BODY = MAX_FILE_SIZE };

enum letter_kind {
    /* Requests. */
    LETTER_GET_TABLES, /* number: the hash of the tables that the asker has; text: "DOING GAME" */
    LETTER_GET_REPLAY, /* number: a row's replay */
    LETTER_RUN,        /* number: who sends it; text: their name; body: its replay */
    /* Answers. */
    LETTER_TABLES,  /* number: how many are on; text: the host's message; body: a scores file, if it is new */
    LETTER_REPLAY,  /* body */
    LETTER_ENTERED, /* number: the run's place, or 0 */
    LETTER_REFUSED, /* text: the cause */
    LETTER_LATER,   /* text: why no run can be taken for now; number: 1 if that is the host's choice */
    LETTER_KINDS
};

struct letter {
    enum letter_kind kind;
    uint64_t number;
    char text[LETTER_TEXT_SIZE];
    struct bytes body;
};

__attribute__((format(printf, 3, 4))) struct letter letter_make(enum letter_kind kind, uint64_t number,
                                                                const char *format, ...);
/* Empty if there is no memory for it. */
struct parcel letter_encode(const struct letter *letter);
/* The body points into the parcel. Returns what is wrong with it, or NULL. */
const char *letter_decode(struct letter *out, struct parcel parcel);

#endif
