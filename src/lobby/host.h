/*
 * The process that ticks a listed game. It takes the other seat's commands, and sends its log on: to the
 * joiner after every tick, and to watchers five times a second, which keeps thirty of them cheap. It never
 * waits.
 */
#ifndef LOBBY_HOST_H
#define LOBBY_HOST_H

#include "lobby/feed.h"
#include "lobby/folder.h"
#include "lobby/news.h"
#include "play/play.h"

enum { MAX_PENDING = 16, MAX_PEERS = MAX_WATCHERS + MAX_PENDING + 1, QUEUED_COMMANDS = 4 };

/* A pending peer has connected, but has not yet asked to join or to watch. */
enum peer_role { PEER_PENDING, PEER_JOINER, PEER_WATCHER };

struct peer {
    struct channel channel;
    enum peer_role role;
    struct feed feed;
    int32_t messages; /* in this heartbeat */
    int64_t drained_at;
};

/* Zeroed, it is closed. Others may read `listing`. */
struct host {
    bool open;
    struct play *play;
    const struct lobby *lobby;
    struct entrance entrance;
    int32_t seat; /* its own player's */
    bool shares;  /* the other seat is for a joiner */
    struct listing listing;
    int64_t seat_open_since, next_heartbeat, served_at;
    uint32_t heartbeats;
    struct peer *peers[MAX_PEERS];
    size_t peer_count;
    struct peer *joiner;
    /* Each of the joiner's commands lasts a tick at least, since its clock is not in step with this one. */
    struct command queue[QUEUED_COMMANDS];
    size_t queued;
    uint32_t news;
};

struct host_options {
    int32_t seat;
    bool shares;
    enum listing_state state;
};

/* The play must be logged. False, with errno, if no socket can be made; the game then runs unlisted. */
bool host_open(struct host *host, const struct lobby *lobby, struct play *play, struct host_options options,
               const struct name *name, int64_t now);
void host_close(struct host *host);
/* Takes a connection, as if from the listener. */
void host_admit(struct host *host, int socket, int64_t now);

/* At most MAX_PEERS + 1. */
size_t host_descriptors(const struct host *host, struct pollfd *watched);
int64_t host_deadline(const struct host *host);
/* After any wait, saying whether one of its descriptors was ready; and after a tick. Returns enum news. */
uint32_t host_serve(struct host *host, bool ready, int64_t now);
/* Just before a tick. */
void host_take_command(struct host *host);

void host_rename(struct host *host, int32_t seat, const struct name *name);
void host_pause(struct host *host, int32_t seat);
/* Does nothing if the pause is the other player's. A seat that is still empty goes to the autopilot. */
void host_resume(struct host *host, int32_t seat);
/* Sends the joiner away, and opens its seat. */
void host_play_on(struct host *host, int64_t now);

#endif
