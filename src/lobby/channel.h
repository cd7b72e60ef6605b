/* Messages over a socket that never blocks, through buffers of a fixed size. Times are microseconds. */
#ifndef LOBBY_CHANNEL_H
#define LOBBY_CHANNEL_H

#include "lobby/message.h"

#include <poll.h>

enum {
    CHANNEL_BUFFER_SIZE = 2048,
    BEAT = 200000,             /* between signs of life */
    PLAYER_PATIENCE = 1000000, /* without one, after which a player has gone */
    WATCHER_PATIENCE = 5000000
};

/* Zeroed, it is closed. */
struct channel {
    bool open;
    int socket;
    int64_t heard_at;
    size_t in_start, in_end, out_length;
    uint8_t in[CHANNEL_BUFFER_SIZE], out[CHANNEL_BUFFER_SIZE];
};

void channel_open(struct channel *channel, int socket, int64_t now);
/* Sends what it can of what is queued first. */
void channel_close(struct channel *channel);
void channel_bid_farewell(struct channel *channel, enum farewell farewell);

/* False, queueing nothing, if there is no room. */
bool channel_queue(struct channel *channel, const struct message *message);
/* Whether a message of any kind would fit, and a listing after it. */
bool channel_has_room(const struct channel *channel);
/* True if nothing is left queued. */
bool channel_flush(struct channel *channel);

enum arrival { ARRIVAL_MESSAGE, ARRIVAL_NONE, ARRIVAL_HANG_UP, ARRIVAL_NONSENSE };

enum arrival channel_receive(struct channel *channel, struct message *message, int64_t now);
/* Whether a whole message has been read from the socket already, which will therefore not wake anyone. */
bool channel_has_unread(const struct channel *channel);

#endif
