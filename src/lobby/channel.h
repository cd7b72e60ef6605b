/* Messages over a socket that never blocks, through buffers of a fixed size. Times are microseconds. */
#ifndef LOBBY_CHANNEL_H
#define LOBBY_CHANNEL_H

#include "lobby/message.h"

#include <poll.h>

enum {
    CHANNEL_BUFFER_SIZE = 2048,
    HEARTBEAT = 200000,       /* the time between signs of life */
    PLAYER_TIMEOUT = 1000000, /* a player who is silent for this long is cut off */
    ARRIVAL_TIMEOUT = 3000000,
    SPECTATOR_TIMEOUT = 5000000,
    STALL = 2 * HEARTBEAT /* a process whose heartbeat is this late was stopped */
};

/* Zeroed, it is closed. */
struct channel {
    bool open;
    int socket;
    int64_t heard_at;
    bool has_spoken;
    bool vouched; /* for, by an arcade that knows the peer's key */
    struct name vouched_name;
    size_t in_start, in_end, out_length;
    uint8_t in[CHANNEL_BUFFER_SIZE], out[CHANNEL_BUFFER_SIZE];
};

void channel_open(struct channel *channel, int socket, int64_t now);
/* Sends what it can of what is queued first. */
void channel_close(struct channel *channel);
void channel_close_with(struct channel *channel, enum close_reason reason);

/* False, queueing nothing, if there is no room. */
bool channel_queue(struct channel *channel, const struct message *message);
/* Whether a message of any kind would fit, and a listing after it. */
bool channel_has_room(const struct channel *channel);
/* True if nothing is left queued. */
bool channel_flush(struct channel *channel);

enum receive_result { RECEIVED_MESSAGE, RECEIVED_NOTHING, RECEIVED_END, RECEIVED_INVALID };

/* Whatever name a peer gives for itself, one that was vouched for takes its place. */
enum receive_result channel_receive(struct channel *channel, struct message *message, int64_t now);
/* Whether a whole message is in the buffer already. poll does not report such a message. */
bool channel_has_unread(const struct channel *channel);

#endif
