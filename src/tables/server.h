/* The far end of shared tables: it hands out an account's tables and their replays, and takes in runs. */
#ifndef TABLES_SERVER_H
#define TABLES_SERVER_H

#include "profile/profile.h"
#include "tables/packet.h"

struct table_server {
    struct profile *profile; /* the sender's in a public arcade, and otherwise the account's own */
    bool accepts_runs;
    const char *message;
    int32_t logged_in; /* 0 if this is no arcade */
};

/*
 * The name that the player has here; GUEST_NAME if the one that they offer cannot be had. A visitor who has
 * none yet takes it for good.
 */
struct name table_server_introduce(const struct table_server *server, struct name offered);
/* It waits for the disk. Problems with files go to the profile's list, and never into the answer. */
struct parcel table_server_answer(const struct table_server *server, struct parcel request);

#endif
