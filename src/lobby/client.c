#include "lobby/client.h"

#include "lobby/feed.h"

#include <string.h>

enum {
    MESSAGES_PER_TURN = 8192,
    TICKS_PER_TURN = 20000, /* when catching up, so that keys and heartbeats do not wait */
    JOINER_MAX_LAG = 6,     /* in ticks; further behind, it catches up */
    WATCHER_MAX_LAG = 40    /* larger, since a watcher gets its ticks twelve at a time */
};

const struct mode *listing_mode(const struct listing *listing, struct mode_list modes)
{
    for (size_t i = 0; listing->protocol == LOBBY_PROTOCOL && i < modes.count; i++)
        if (strcmp(modes.list[i]->id, listing->mode) == 0 && listing->rules <= modes.list[i]->rules_version)
            return modes.list[i];
    return NULL;
}

void client_send(struct client *client, enum message_kind kind)
{
    channel_queue(&client->channel, &(struct message){.kind = kind});
    channel_flush(&client->channel);
}

void client_rename(struct client *client, const struct name *name)
{
    channel_queue(&client->channel, &(struct message){.kind = MESSAGE_JOIN, .name = *name});
    channel_flush(&client->channel);
}

void client_begin(struct client *client, int socket, struct mode_list modes, struct play *play,
                  const struct name *name, int32_t ship, int64_t now)
{
    *client = (struct client){.modes = modes, .play = play, .joins = name != NULL, .seat = NO_SEAT};
    channel_open(&client->channel, socket, now);
    channel_queue(&client->channel, name
                                        ? &(struct message){.kind = MESSAGE_JOIN, .name = *name, .ship = ship}
                                        : &(struct message){.kind = MESSAGE_WATCH});
    channel_flush(&client->channel);
}

void client_command(struct client *client, struct command command)
{
    if (command_equals(&command, &client->sent) ||
        !channel_queue(&client->channel, &(struct message){.kind = MESSAGE_COMMAND, .command = command}))
        return;
    client->sent = command;
    channel_flush(&client->channel);
}

static enum client_status start(struct client *client, struct run_info info, int32_t seat)
{
    info.mode = listing_mode(&client->listing, client->modes);
    if (!info.mode || info.setup.rules != client->listing.rules || !run_info_is_playable(&info) ||
        (client->joins ? seat >= info.setup.players || info.setup.players < MAX_PLAYERS : seat != NO_SEAT))
        return CLIENT_INVALID;
    memcpy(info.names, client->listing.names, sizeof info.names);
    play_follow(client->play, &info, &(struct log){.ticks = 0});
    client->seat = seat;
    client->started = true;
    return CLIENT_CONNECTED;
}

static bool looks_the_same(const struct listing *a, const struct listing *b)
{
    for (size_t player = 0; player < MAX_PLAYERS; player++)
        if (strcmp(a->names[player].text, b->names[player].text) != 0)
            return false;
    return a->watchers == b->watchers && a->state == b->state && a->paused_by == b->paused_by &&
           a->countdowns == b->countdowns;
}

static enum client_status take(struct client *client, const struct message *message, uint32_t *news)
{
    switch (message->kind) {
    case MESSAGE_LISTING:
        *news |= looks_the_same(&client->listing, &message->listing) ? 0 : NEWS_LISTING;
        client->listing = message->listing;
        return listing_mode(&client->listing, client->modes) ? CLIENT_CONNECTED : CLIENT_OTHER_VERSION;
    case MESSAGE_START:
        /* A run that has not begun starts again for its watchers, when a joiner brings a ship. */
        return client->started && (client->joins || client->play->log.ticks > 0)
                   ? CLIENT_INVALID
                   : start(client, message->start.info, message->start.seat);
    case MESSAGE_MARKER:
    case MESSAGE_TICKS:
        *news |= NEWS_TICKS;
        return client->started && feed_append(&client->play->log, message) ? CLIENT_CONNECTED
                                                                           : CLIENT_INVALID;
    case MESSAGE_CLOSE:
        return message->reason == CLOSE_INVALID ? CLIENT_INVALID
               : client->started                ? CLIENT_LEFT_BEHIND
                                                : CLIENT_REFUSED;
    default:
        return CLIENT_INVALID;
    }
}

bool client_is_far_behind(const struct client *client)
{
    const struct play *play = client->play;
    return client->started && !play->progress.fault &&
           play->log.ticks - play->progress.at > (client->joins ? JOINER_MAX_LAG : WATCHER_MAX_LAG);
}

static void read_from_host(struct client *client, uint32_t *news, int64_t now)
{
    for (int32_t i = 0; i < MESSAGES_PER_TURN && client->status == CLIENT_CONNECTED; i++) {
        struct message message;
        const enum receive_result received = channel_receive(&client->channel, &message, now);
        if (received == RECEIVED_NOTHING)
            break;
        client->status = received == RECEIVED_END       ? CLIENT_HOST_GONE
                         : received == RECEIVED_INVALID ? CLIENT_INVALID
                                                        : take(client, &message, news);
    }
    if (client->status == CLIENT_CONNECTED && now > channel_deadline(&client->channel, PLAYER_TIMEOUT))
        client->status = CLIENT_HOST_SILENT;
}

uint32_t client_serve(struct client *client, int64_t now)
{
    const bool had_started = client->started;
    uint32_t news = 0;
    if (had_started && now > client->next_heartbeat + STALL)
        client->channel.excused_until = now + TIME_TO_WAKE;
    read_from_host(client, &news, now);
    struct events events;
    for (int32_t i = 0; i < TICKS_PER_TURN && client_is_far_behind(client); i++) {
        play_advance(client->play, &events);
        news |= NEWS_TICKS;
    }
    if (client->started && client->play->progress.fault)
        client->status = CLIENT_OUT_OF_STEP;
    if (client->started && now >= client->next_heartbeat) {
        client->next_heartbeat = now + (client->joins ? HEARTBEAT : WATCHER_TIMEOUT / 4);
        client_send(client, MESSAGE_ALIVE);
    }
    return news | (client->started != had_started ? NEWS_STARTED : 0);
}

int64_t client_deadline(const struct client *client)
{
    const int64_t silence = channel_deadline(&client->channel, PLAYER_TIMEOUT) + 1;
    if (client_is_far_behind(client) || channel_has_unread(&client->channel))
        return 0;
    return client->started && client->next_heartbeat < silence ? client->next_heartbeat : silence;
}
