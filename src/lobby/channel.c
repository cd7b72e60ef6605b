#include "lobby/channel.h"

#include <errno.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

void channel_open(struct channel *channel, int socket, int64_t now)
{
    channel->open = socket >= 0;
    channel->socket = socket;
    channel->heard_at = now;
    channel->has_spoken = channel->vouched = false;
    channel->in_start = channel->in_end = channel->out_length = 0;
}

void channel_close(struct channel *channel)
{
    channel_flush(channel);
    if (channel->open)
        close(channel->socket);
    channel->open = false;
}

void channel_close_with(struct channel *channel, enum close_reason reason)
{
    channel_queue(channel, &(struct message){.kind = MESSAGE_CLOSE, .reason = (int32_t)reason});
    channel_close(channel);
}

bool channel_queue(struct channel *channel, const struct message *message)
{
    if (!channel->open || channel->out_length + MAX_MESSAGE_SIZE > sizeof channel->out)
        return false;
    channel->out_length += message_encode(message, channel->out + channel->out_length);
    return true;
}

bool channel_has_room(const struct channel *channel)
{
    return channel->open && channel->out_length + (size_t)2 * MAX_MESSAGE_SIZE <= sizeof channel->out;
}

/* A failed send is ignored. The next read finds the failure, after any messages that are still unread. */
bool channel_flush(struct channel *channel)
{
    const ssize_t sent = channel->open && channel->out_length > 0
                             ? send(channel->socket, channel->out, channel->out_length, MSG_NOSIGNAL)
                             : 0;
    if (sent > 0) {
        channel->out_length -= (size_t)sent;
        memmove(channel->out, channel->out + sent, channel->out_length);
    }
    return channel->out_length == 0;
}

static enum decoding decode(const struct channel *channel, struct message *message, size_t *used)
{
    return message_decode(message, channel->in + channel->in_start, channel->in_end - channel->in_start,
                          used);
}

static enum receive_result receive(struct channel *channel, struct message *message, int64_t now)
{
    size_t used = 0;
    enum decoding decoding = channel->open ? decode(channel, message, &used) : DECODING_NEEDS_MORE;
    if (decoding == DECODING_NEEDS_MORE && channel->open) {
        channel->in_end -= channel->in_start;
        memmove(channel->in, channel->in + channel->in_start, channel->in_end);
        channel->in_start = 0;
        const ssize_t count =
            read(channel->socket, channel->in + channel->in_end, sizeof channel->in - channel->in_end);
        if (count == 0 || (count < 0 && errno != EAGAIN && errno != EINTR))
            return RECEIVED_END;
        channel->in_end += count > 0 ? (size_t)count : 0;
        decoding = decode(channel, message, &used);
    }
    if (decoding != DECODED)
        return decoding == DECODING_FAILED ? RECEIVED_INVALID : RECEIVED_NOTHING;
    channel->in_start += used;
    channel->heard_at = now;
    return RECEIVED_MESSAGE;
}

enum receive_result channel_receive(struct channel *channel, struct message *message, int64_t now)
{
    enum receive_result result = receive(channel, message, now);
    if (result == RECEIVED_MESSAGE && message->kind == MESSAGE_VOUCH && !channel->has_spoken) {
        channel->has_spoken = channel->vouched = true;
        channel->vouched_name = message->name.text[0] != '\0' ? message->name : (struct name){ANONYMOUS};
        result = receive(channel, message, now);
    }
    if (result != RECEIVED_MESSAGE)
        return result;
    channel->has_spoken = true;
    if (channel->vouched && message->kind == MESSAGE_JOIN)
        message->name = channel->vouched_name;
    if (channel->vouched && message->kind == MESSAGE_LISTING)
        message->listing.names[message->listing.host_seat] = channel->vouched_name;
    return result;
}

bool channel_has_unread(const struct channel *channel)
{
    struct message message;
    size_t used = 0;
    return channel->open && decode(channel, &message, &used) != DECODING_NEEDS_MORE;
}
