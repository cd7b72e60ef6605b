#include "lobby/client.h"

#include "lobby/check.h"
#include "lobby/feed.h"

#include <stdlib.h>
#include <string.h>

enum {
    MESSAGES_PER_TURN = 8192,
    TICKS_PER_TURN = 20000, /* when catching up, so that keys and heartbeats do not wait */
    SPECTATOR_MAX_LAG = 40  /* in ticks, which it gets twelve at a time; further behind, it catches up */
};

const struct mode *listing_mode(const struct listing *listing, struct mode_list modes)
{
    for (size_t i = 0; listing->protocol == LOBBY_PROTOCOL && i < modes.count; i++)
        if (strcmp(modes.list[i]->id, listing->mode) == 0 && listing->rules <= modes.list[i]->rules_version)
            return modes.list[i];
    return NULL;
}

void client_send(struct client *client, const struct message *message)
{
    channel_queue(&client->channel, message);
    channel_flush(&client->channel);
}

static void drop_arriving(struct client *client)
{
    if (client->arriving)
        play_free(client->arriving);
    free(client->arriving);
    client->arriving = NULL;
}

void client_close(struct client *client)
{
    channel_close(&client->channel);
    drop_arriving(client);
}

void client_close_with(struct client *client, enum close_reason reason)
{
    channel_close_with(&client->channel, reason);
    client_close(client);
}

void client_begin(struct client *client, int socket, struct mode_list modes, struct play *play,
                  const struct message *request, int64_t now)
{
    client_close(client);
    *client = (struct client){
        .modes = modes, .play = play, .joins = request->kind == MESSAGE_JOIN, .seat = NO_SEAT};
    channel_open(&client->channel, socket, now);
    client_send(client, request);
}

/* A pointer that keeps moving is followed at every other tick, which halves the traffic. */
static struct command thinned(const struct client *client, struct command command)
{
    const struct timed_command *sent = &client->sent;
    const bool only_aim_moved =
        command.aiming && sent->command.aiming && command_holds_same(&command, &sent->command);
    return only_aim_moved && (uint32_t)sent->tick + 1 == client->forecast.next ? sent->command : command;
}

void client_beat(struct client *client, struct command command)
{
    struct forecast *forecast = &client->forecast;
    if (client->listing.state != LISTING_PLAYING)
        return;
    command = thinned(client, play_legal_command(client->play, client->seat, command));
    if (pace_wants_ping(&client->pace))
        channel_queue(&client->channel,
                      &(struct message){.kind = MESSAGE_PING, .ping.beat = client->pace.beat});
    const struct timed_command timed = {(int32_t)forecast->next, command};
    int32_t ticks =
        pace_beat(&client->pace, forecast->next, command_holds_same(&command, &client->sent.command));
    while (ticks-- > 0 && forecast_add(forecast, client->play, command))
        continue;
    if (forecast->next > (uint32_t)timed.tick && !command_equals(&command, &client->sent.command) &&
        channel_queue(&client->channel, &(struct message){.kind = MESSAGE_COMMAND, .command = timed}))
        client->sent = timed;
    channel_flush(&client->channel);
}

/* The one that the host's messages are about, or NULL. */
static struct play *followed(const struct client *client)
{
    return client->arriving ? client->arriving : client->started ? client->play : NULL;
}

static enum client_status start(struct client *client, struct run_info info, int32_t seat)
{
    /* A run that has not begun starts again for its spectators, when a joiner brings a ship. */
    if (followed(client) && (client->joins || followed(client)->log.ticks > 0))
        return CLIENT_INVALID;
    info.mode = listing_mode(&client->listing, client->modes);
    if (!info.mode || info.setup.rules != client->listing.rules || !run_info_is_playable(&info) ||
        seat != (client->joins ? other_seat(client->listing.host_seat) : NO_SEAT) ||
        (client->joins && info.setup.players < MAX_PLAYERS))
        return CLIENT_INVALID;
    drop_arriving(client);
    client->arriving = calloc(1, sizeof *client->arriving);
    if (!client->arriving)
        return CLIENT_REFUSED;
    memcpy(info.names, client->listing.names, sizeof info.names);
    play_follow(client->arriving, &info, &(struct log){.ticks = 0});
    client->arrives_at = (uint32_t)client->listing.ticks;
    client->seat = seat;
    return CLIENT_CONNECTED;
}

static bool looks_the_same(const struct listing *a, const struct listing *b)
{
    for (size_t player = 0; player < MAX_PLAYERS; player++)
        if (strcmp(a->names[player].text, b->names[player].text) != 0)
            return false;
    return a->spectators == b->spectators && a->state == b->state && a->paused_by == b->paused_by &&
           a->countdowns == b->countdowns;
}

static enum client_status take_listing(struct client *client, const struct listing *listing, uint32_t *news)
{
    if (!client->started || listing->countdowns != client->listing.countdowns)
        pace_restart(&client->pace, listing->ticks - listing->countdown);
    *news |= looks_the_same(&client->listing, listing) ? 0 : NEWS_LISTING;
    client->listing = *listing;
    return listing_mode(listing, client->modes) ? CLIENT_CONNECTED : CLIENT_OTHER_VERSION;
}

static enum client_status take_close(const struct client *client, int32_t reason)
{
    return reason == CLOSE_INVALID ? CLIENT_INVALID
           : !client->started      ? CLIENT_REFUSED
           : reason == CLOSE_LEFT  ? CLIENT_HOST_LEFT
                                   : CLIENT_LEFT_BEHIND;
}

static void make_check(struct client *client)
{
    const struct play *play = followed(client);
    const uint32_t at = (uint32_t)client->check.at;
    if (at == 0 || at > play->progress.at)
        return;
    if (at == play->progress.at && client->check.value != check_value(play))
        client->status = CLIENT_OUT_OF_STEP;
    client->check.at = 0;
}

static enum client_status take(struct client *client, const struct message *message, uint32_t *news)
{
    struct play *play = followed(client);
    switch (message->kind) {
    case MESSAGE_LISTING:
        return take_listing(client, &message->listing, news);
    case MESSAGE_START:
        return start(client, message->start.info, message->start.seat);
    case MESSAGE_MARKER:
    case MESSAGE_TICKS:
        *news |= client->arriving ? 0 : NEWS_TICKS;
        return play && feed_append(&play->log, message) ? CLIENT_CONNECTED : CLIENT_INVALID;
    case MESSAGE_CHECK:
        if (!play)
            return CLIENT_INVALID;
        client->check = client->check.at == 0 ? message->check : client->check;
        make_check(client);
        return client->status;
    case MESSAGE_PING:
        pace_take_answer(&client->pace, message->ping.beat, message->ping.clock);
        return CLIENT_CONNECTED;
    case MESSAGE_CLOSE:
        return take_close(client, message->reason);
    default:
        return CLIENT_INVALID;
    }
}

bool client_is_far_behind(const struct client *client)
{
    const struct play *play = followed(client);
    const uint32_t most = !client->joins ? SPECTATOR_MAX_LAG : client->arriving ? 0 : MAX_LEAD;
    return play && !play->progress.fault && play->log.ticks - play->progress.at > most;
}

static void report_end(struct client *client)
{
    if (client->joins && game_is_over(&client->play->run.state.game))
        client_send(client, &(struct message){.kind = MESSAGE_FINISHED});
}

void client_follow(struct client *client, const struct events *events)
{
    if (client->joins)
        forecast_confirm(&client->forecast, client->play, events);
    if (!client->arriving)
        make_check(client);
    report_end(client);
}

static int64_t silence_deadline(const struct client *client)
{
    return client->channel.heard_at + (client->started ? PLAYER_TIMEOUT : ARRIVAL_TIMEOUT);
}

static void read_from_host(struct client *client, uint32_t *news, int64_t now)
{
    for (int32_t i = 0; i < MESSAGES_PER_TURN && client->status == CLIENT_CONNECTED; i++) {
        struct message message;
        const enum receive_result received = channel_receive(&client->channel, &message, now);
        if (received == RECEIVED_NOTHING)
            break;
        client->status = received == RECEIVED_END       ? CLIENT_CUT_OFF
                         : received == RECEIVED_INVALID ? CLIENT_INVALID
                                                        : take(client, &message, news);
    }
    if (client->status == CLIENT_CONNECTED && now > silence_deadline(client))
        client->status = CLIENT_CUT_OFF;
}

static uint32_t catch_up(struct client *client)
{
    struct events events;
    int32_t ticks = 0;
    for (; ticks < TICKS_PER_TURN && client_is_far_behind(client); ticks++) {
        play_advance(followed(client), &events);
        events.count = 0;
        if (client->arriving)
            make_check(client);
        else
            client_follow(client, &events);
    }
    return ticks > 0 && !client->arriving ? NEWS_TICKS : 0;
}

static void arrive(struct client *client)
{
    struct play *play = client->play;
    play_free(play);
    *play = *client->arriving;
    client->arriving->log = (struct log){.ticks = 0};
    drop_arriving(client);
    client->started = true;
    if (client->joins)
        forecast_start(&client->forecast, play, client->seat);
    report_end(client);
    /* The name that was vouched for may not be of the pair who began, once a seat has changed hands. */
    if (client->channel.vouched && play->progress.aided)
        memset(play->info.names, 0, sizeof play->info.names);
}

uint32_t client_serve(struct client *client, int64_t now)
{
    uint32_t news = 0;
    read_from_host(client, &news, now);
    news |= catch_up(client);
    const struct play *play = followed(client);
    if (play && play->progress.fault)
        client->status = CLIENT_OUT_OF_STEP;
    if (play && now >= client->next_heartbeat) {
        client->next_heartbeat = now + (client->joins ? HEARTBEAT : SPECTATOR_TIMEOUT / 4);
        /* While the game is in motion, pings show that a joiner is alive. */
        if (client->pace.beat - client->beat_at_heartbeat < BEATS_PER_PING)
            client_send(client, &(struct message){.kind = MESSAGE_ALIVE});
        client->beat_at_heartbeat = client->pace.beat;
    }
    if (client->status != CLIENT_CONNECTED || !client->arriving ||
        client->arriving->log.ticks < client->arrives_at || client_is_far_behind(client))
        return news;
    arrive(client);
    return news | NEWS_STARTED | NEWS_TICKS;
}

int64_t client_deadline(const struct client *client)
{
    const int64_t silence = silence_deadline(client) + 1;
    if (client->status != CLIENT_CONNECTED || client_is_far_behind(client) ||
        channel_has_unread(&client->channel))
        return 0;
    return followed(client) ? sooner(client->next_heartbeat, silence) : silence;
}
