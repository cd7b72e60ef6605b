/*
 * The process that ticks a listed game. It takes the other seat's commands, and sends its log on: to the
 * joiner thirty times a second, and to spectators five times, which keeps thirty of them cheap. It never
 * waits.
 */
#ifndef LOBBY_HOST_H
#define LOBBY_HOST_H

#include "lobby/feed.h"
#include "lobby/folder.h"
#include "lobby/seats.h"

enum { MAX_PENDING = 16, MAX_PEERS = MAX_SPECTATORS + MAX_PENDING + 1 };

/* A pending peer has connected, but has not yet asked to join or to watch. */
enum peer_role { PEER_PENDING, PEER_JOINER, PEER_SPECTATOR };

struct peer {
    struct channel channel;
    enum peer_role role;
    struct feed feed;
    int32_t messages; /* in this heartbeat */
    int64_t drained_at;
};

/* Zeroed, it is closed. Others may use `seats`. */
struct host {
    bool open, hidden;
    struct seats seats;
    const struct lobby *lobby;
    struct entrance entrance;
    int64_t next_heartbeat, served_at;
    uint32_t heartbeats, ticks_at_heartbeat;
    bool ticks_flow; /* the log grew between the last two heartbeats */
    struct peer *peers[MAX_PEERS];
    size_t peer_count;
    struct peer *joiner;
};

/*
 * Once `seats` has been set up, on a play that is logged. False, with errno, if no socket can be made; the
 * game then runs unlisted.
 */
bool host_open(struct host *host, const struct lobby *lobby, int64_t now);
/* Sends the rest of the log, and tells the joiner that this player has left for good. */
void host_say_goodbye(struct host *host);
/* Without a goodbye, the joiner holds this player's seat. */
void host_close(struct host *host);
/* Takes a connection, as if from the entrance. */
void host_admit(struct host *host, int socket, int64_t now);

/* At most MAX_PEERS + 1. */
size_t host_descriptors(const struct host *host, struct pollfd *watched);
int64_t host_deadline(const struct host *host);
/* After any wait, saying whether one of its descriptors was ready; and after a tick. Returns enum news. */
uint32_t host_serve(struct host *host, bool ready, int64_t now);

/* While it is hidden the game is not listed, and has no peers. The joiner's seat is held. */
void host_hide(struct host *host, bool hidden, int64_t now);
/* Sends the joiner away, or stops holding its seat, and opens that. */
void host_play_on(struct host *host, int64_t now);

#endif
