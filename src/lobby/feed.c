#include "lobby/feed.h"

/* A check comes each second, and other notes at a player's pace. */
enum { SPARE_NOTES = 256, TICKS_A_NOTE = 10 };

bool feed_is_behind(const struct feed *feed, const struct log *log)
{
    return feed->ticks < log->ticks || feed->notes < log->note_count;
}

static bool note_is_due(const struct feed *feed, const struct log *log)
{
    return feed->notes < log->note_count && log->notes[feed->notes].at <= feed->ticks;
}

static bool continues_alike(const struct feed *feed, const struct log *log, const struct message *message)
{
    if (feed->ticks == log->ticks || note_is_due(feed, log) || message->ticks.count == MAX_TICKS_A_MESSAGE)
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
        if (note_is_due(feed, log)) {
            const struct note *note = &log->notes[feed->notes++];
            message = (struct message){.kind = MESSAGE_NOTE, .note = {(int32_t)note->kind, note->value}};
        } else {
            message.ticks.count = 0;
            log_commands(log, feed->ticks, message.ticks.commands);
            do {
                feed->ticks++;
                message.ticks.count++;
            } while (continues_alike(feed, log, &message));
        }
        channel_queue(channel, &message);
    }
}

bool feed_append(struct log *log, const struct message *message)
{
    if (message->kind == MESSAGE_NOTE) {
        if (log->note_count > SPARE_NOTES + log->ticks / TICKS_A_NOTE ||
            (message->note.kind == NOTE_AUTOPILOT && message->note.value >> MAX_PLAYERS != 0))
            return false;
        log_add_note(log, (enum note_kind)message->note.kind, message->note.value, 0);
    } else {
        for (int32_t i = 0; i < message->ticks.count; i++)
            log_add_tick(log, message->ticks.commands);
    }
    return !log->overflowed;
}
