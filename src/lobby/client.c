#include "lobby/client.h"

#include "lobby/feed.h"

#include <string.h>

enum {
    MESSAGES_A_TURN = 8192,
    TICKS_A_TURN = 20000, /* of catching up, so that keys and signs of life are not kept waiting */
    JOINER_SLACK = 6,     /* ticks behind, beyond which it catches up */
    WATCHER_SLACK = 40    /* which gets its ticks a dozen at a time */
};

const struct mode *listing_mode(const struct listing *listing, struct mode_list modes)
{
    for (size_t i = 0; listing->protocol == LOBBY_PROTOCOL && i < modes.count; i++)
        if (strcmp(modes.list[i]->id, listing->mode) == 0 && listing->rules <= modes.list[i]->rules_version)
            return modes.list[i];
    return NULL;
}

void client_say(struct client *client, enum message_kind kind)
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
                  const struct name *name, int64_t now)
{
    *client = (struct client){.modes = modes, .play = play, .joins = name != NULL, .seat = NO_SEAT};
    channel_open(&client->channel, socket, now);
    if (name)
        client_rename(client, name);
    else
        client_say(client, MESSAGE_WATCH);
}

void client_command(struct client *client, struct command command)
{
    if (command_equals(&command, &client->sent) ||
        !channel_queue(&client->channel, &(struct message){.kind = MESSAGE_COMMAND, .command = command}))
        return;
    client->sent = command;
    channel_flush(&client->channel);
}

static enum client_end start(struct client *client, struct run_info info, int32_t seat)
{
    info.mode = listing_mode(&client->listing, client->modes);
    if (!info.mode || info.setup.rules != client->listing.rules || !run_info_is_playable(&info) ||
        (client->joins ? seat >= info.setup.players || info.setup.players < MAX_PLAYERS : seat != NO_SEAT))
        return CLIENT_NONSENSE;
    memcpy(info.names, client->listing.names, sizeof info.names);
    play_follow(client->play, &info, &(struct log){.ticks = 0});
    client->seat = seat;
    client->started = true;
    return CLIENT_GOES_ON;
}

static bool looks_the_same(const struct listing *a, const struct listing *b)
{
    for (size_t player = 0; player < MAX_PLAYERS; player++)
        if (strcmp(a->names[player].text, b->names[player].text) != 0)
            return false;
    return a->watchers == b->watchers && a->stance == b->stance && a->paused_by == b->paused_by &&
           a->countdowns == b->countdowns;
}

static enum client_end take(struct client *client, const struct message *message, uint32_t *news)
{
    switch (message->kind) {
    case MESSAGE_LISTING:
        *news |= looks_the_same(&client->listing, &message->listing) ? 0 : NEWS_LISTING;
        client->listing = message->listing;
        return listing_mode(&client->listing, client->modes) ? CLIENT_GOES_ON : CLIENT_OTHER_VERSION;
    case MESSAGE_START:
        return client->started ? CLIENT_NONSENSE : start(client, message->start.info, message->start.seat);
    case MESSAGE_MARKER:
    case MESSAGE_TICKS:
        *news |= NEWS_TICKS;
        return client->started && feed_append(&client->play->log, message) ? CLIENT_GOES_ON : CLIENT_NONSENSE;
    case MESSAGE_FAREWELL:
        return message->farewell == FAREWELL_NONSENSE ? CLIENT_NONSENSE
               : client->started                      ? CLIENT_LEFT_BEHIND
                                                      : CLIENT_TURNED_AWAY;
    default:
        return CLIENT_NONSENSE;
    }
}

bool client_is_far_behind(const struct client *client)
{
    const struct play *play = client->play;
    return client->started && !play->progress.fault &&
           play->log.ticks - play->progress.at > (client->joins ? JOINER_SLACK : WATCHER_SLACK);
}

static void listen_to_host(struct client *client, uint32_t *news, int64_t now)
{
    for (int32_t i = 0; i < MESSAGES_A_TURN && client->end == CLIENT_GOES_ON; i++) {
        struct message message;
        const enum arrival arrival = channel_receive(&client->channel, &message, now);
        if (arrival == ARRIVAL_NONE)
            break;
        client->end = arrival == ARRIVAL_HANG_UP    ? CLIENT_HOST_GONE
                      : arrival == ARRIVAL_NONSENSE ? CLIENT_NONSENSE
                                                    : take(client, &message, news);
    }
    if (client->end == CLIENT_GOES_ON && now - client->channel.heard_at > PLAYER_PATIENCE)
        client->end = CLIENT_HOST_SILENT;
}

uint32_t client_serve(struct client *client, int64_t now)
{
    const bool had_started = client->started;
    uint32_t news = 0;
    listen_to_host(client, &news, now);
    struct events events;
    for (int32_t i = 0; i < TICKS_A_TURN && client_is_far_behind(client); i++) {
        play_advance(client->play, &events);
        news |= NEWS_TICKS;
    }
    if (client->started && client->play->progress.fault)
        client->end = CLIENT_OUT_OF_STEP;
    if (client->started && now >= client->next_beat) {
        client->next_beat = now + (client->joins ? BEAT : WATCHER_PATIENCE / 4);
        client_say(client, MESSAGE_ALIVE);
    }
    return news | (client->started != had_started ? NEWS_STARTED : 0);
}

int64_t client_deadline(const struct client *client)
{
    const int64_t silence = client->channel.heard_at + PLAYER_PATIENCE + 1;
    if (client_is_far_behind(client) || channel_has_unread(&client->channel))
        return 0;
    return client->started && client->next_beat < silence ? client->next_beat : silence;
}
