/*
 * The latest runs that were sent from other machines, and who sent each, oldest first:
 *     receipt = RUN RESULT SENDER
 */
#ifndef STORE_RECEIPTS_H
#define STORE_RECEIPTS_H

#include "store/file.h"

enum { MAX_RECEIPTS = 10000 };

struct receipt {
    uint64_t run;
    uint64_t result; /* a hash that a copy of the run has too, whatever its number and name */
    uint64_t sender;
};

/* Too large for a stack. */
struct receipts {
    size_t count;
    struct receipt list[MAX_RECEIPTS];
};

/* Replaces the list. False comes with a problem. No bytes are an empty list. */
bool receipts_parse(struct receipts *receipts, struct bytes bytes, const char *path,
                    struct problems *problems);
void receipts_format(const struct receipts *receipts, FILE *out);

enum receipt_status {
    RECEIPT_NEW,
    RECEIPT_SAME,       /* this very one is there */
    RECEIPT_RENUMBERED, /* the sender has sent it as another run */
    RECEIPT_ANOTHERS,
    RECEIPT_NOT_WRITTEN /* comes with a problem */
};

/* Adds it to the file if it is new. Of two who send one run at once, only one is first. */
enum receipt_status receipts_add(const char *path, struct receipt receipt, struct problems *problems);
/* Drops all of a sender's. False comes with a problem. */
bool receipts_forget(const char *path, uint64_t sender, struct problems *problems);

#endif
