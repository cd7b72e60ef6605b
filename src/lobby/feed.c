#include "lobby/feed.h"

/* A limit on markers that no real game reaches: it has one check a second, and few others. */
enum { SPARE_MARKERS = 256, TICKS_PER_MARKER = 10 };

bool feed_is_behind(const struct feed *feed, const struct log *log)
{
    return feed->ticks < log->ticks || feed->markers < log->marker_count;
}

static bool marker_is_due(const struct feed *feed, const struct log *log)
{
    return feed->markers < log->marker_count && log->markers[feed->markers].at <= feed->ticks;
}

static bool next_tick_is_same(const struct feed *feed, const struct log *log, const struct message *message)
{
    if (feed->ticks == log->ticks || marker_is_due(feed, log) ||
        message->ticks.count == MAX_TICKS_PER_MESSAGE)
        return false;
    struct command next[MAX_PLAYERS];
    log_commands(log, feed->ticks, next);
    for (size_t player = 0; player < MAX_PLAYERS; player++)
        if (!command_equals(&next[player], &message->ticks.commands[player]))
            return false;
    return true;
}

void feed_fill(struct feed *feed, const struct log *log, struct channel *channel)
{
    while (feed_is_behind(feed, log) && channel_has_room(channel)) {
        struct message message = {.kind = MESSAGE_TICKS};
        if (marker_is_due(feed, log)) {
            const struct marker *marker = &log->markers[feed->markers++];
            message =
                (struct message){.kind = MESSAGE_MARKER, .marker = {(int32_t)marker->kind, marker->value}};
        } else {
            message.ticks.count = 0;
            log_commands(log, feed->ticks, message.ticks.commands);
            do {
                feed->ticks++;
                message.ticks.count++;
            } while (next_tick_is_same(feed, log, &message));
        }
        channel_queue(channel, &message);
    }
}

bool feed_append(struct log *log, const struct message *message)
{
    if (message->kind == MESSAGE_MARKER) {
        if (log->marker_count > SPARE_MARKERS + log->ticks / TICKS_PER_MARKER ||
            (message->marker.kind == MARKER_AUTOPILOT && message->marker.value >> MAX_PLAYERS != 0))
            return false;
        log_add_marker(log, (enum marker_kind)message->marker.kind, message->marker.value, 0);
    } else {
        for (int32_t i = 0; i < message->ticks.count; i++)
            log_add_tick(log, message->ticks.commands);
    }
    return !log->overflowed;
}
