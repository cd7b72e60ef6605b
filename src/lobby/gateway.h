/*
 * The far end of --via. It stands in the lobby for a player on another machine, and passes their connections
 * on unread. It never waits. Times are microseconds.
 */
#ifndef LOBBY_GATEWAY_H
#define LOBBY_GATEWAY_H

#include "lobby/folder.h"

enum { GATEWAY_DESCRIPTORS = LINK_DESCRIPTORS + 1, GATEWAY_TIMEOUT = 60000000 };

/* What the gateway asks of its owner. Neither argument is to be trusted. */
struct gateway_services {
    /* The name that the player has here, given the one that they would like. Either may be empty. */
    struct name (*introduce)(struct name offered);
    /* To a request about score tables. */
    struct parcel (*answer)(struct parcel request);
    bool vouches; /* others are to know the player by that name alone, whatever their game says */
};

/* Others may read `link.status`. */
struct gateway {
    struct link link;
    const struct lobby *lobby;
    struct gateway_services services;
    struct entrance entrance;
    bool wants_entrance; /* and has none yet */
    int64_t next_entrance_at;
    struct name name;
};

/* The descriptors are as for link_open. */
void gateway_open(struct gateway *gateway, int in, int out, const struct lobby *lobby,
                  struct gateway_services services, int64_t now);
void gateway_close(struct gateway *gateway);
/* Gives the player another name, and tells them. */
void gateway_rename(struct gateway *gateway, struct name name);
/* After any wait. False once the player has gone, has long been silent, or has sent nonsense. */
bool gateway_serve(struct gateway *gateway, int64_t now);
size_t gateway_descriptors(const struct gateway *gateway, struct pollfd watched[GATEWAY_DESCRIPTORS]);
int64_t gateway_deadline(const struct gateway *gateway);

#endif
