/* Turns a run's growing log into messages, and those messages back into a log. */
#ifndef LOBBY_FEED_H
#define LOBBY_FEED_H

#include "lobby/channel.h"

/* How much has been queued. Starts zeroed. */
struct feed {
    uint32_t ticks;
    size_t markers;
};

bool feed_is_behind(const struct feed *feed, const struct log *log);
/* Queues as much as there is room for. */
void feed_fill(struct feed *feed, const struct log *log, struct channel *channel);
/* Adds a MARKER or TICKS. False if no real game's log could hold it. */
bool feed_append(struct log *log, const struct message *message);

#endif
