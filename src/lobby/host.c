#include "lobby/host.h"

#include "lobby/check.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* What one peer may cost, however much it sends or has yet to be sent. */
enum { MESSAGES_PER_HEARTBEAT = 256, BUFFERS_PER_TURN = 16, HEARTBEATS_PER_SECOND = 1000000 / HEARTBEAT };
/* ssh adds about 40 bytes to whatever is sent, which is several times what a tick takes. */
enum { TICKS_PER_SENDING = 2 };

static const struct log *log_of(const struct host *host)
{
    return &host->seats.play->log;
}

static int32_t joiners_seat(const struct host *host)
{
    return other_seat(host->seats.listing.host_seat);
}

static int32_t count_peers(const struct host *host, enum peer_role role)
{
    int32_t count = 0;
    for (size_t i = 0; i < host->peer_count; i++)
        count += host->peers[i]->role == role && host->peers[i]->channel.open;
    return count;
}

static struct message listing_message(const struct host *host, int64_t now)
{
    return (struct message){.kind = MESSAGE_LISTING, .listing = seats_listing(&host->seats, now)};
}

bool host_open(struct host *host, const struct lobby *lobby, int64_t now)
{
    host->open = true;
    host->lobby = lobby;
    host->served_at = now;
    return lobby_listen(lobby, &host->entrance);
}

static void send_log(struct host *host, struct peer *peer, int64_t now)
{
    for (int32_t round = 0; round < BUFFERS_PER_TURN; round++) {
        if (peer->role != PEER_PENDING)
            feed_fill(&peer->feed, log_of(host), &peer->channel);
        if (!channel_flush(&peer->channel))
            return;
        peer->drained_at = now;
        if (peer->role == PEER_PENDING || !feed_is_behind(&peer->feed, log_of(host)))
            return;
    }
}

void host_say_goodbye(struct host *host)
{
    for (size_t i = 0; i < host->peer_count; i++)
        send_log(host, host->peers[i], 0);
    if (host->joiner)
        channel_close_with(&host->joiner->channel, CLOSE_LEFT);
}

void host_close(struct host *host)
{
    for (size_t i = 0; i < host->peer_count; i++) {
        channel_close(&host->peers[i]->channel);
        free(host->peers[i]);
    }
    lobby_unlisten(host->lobby, &host->entrance);
    *host = (struct host){.open = false};
}

void host_admit(struct host *host, int socket, int64_t now)
{
    struct peer *peer = host->peer_count < MAX_PEERS ? malloc(sizeof *peer) : NULL;
    if (peer == NULL) {
        close(socket);
        return;
    }
    host->peers[host->peer_count++] = peer;
    peer->role = PEER_PENDING;
    peer->messages = 0;
    peer->feed = (struct feed){0};
    peer->drained_at = now;
    channel_open(&peer->channel, socket, now);
    const struct message listing = listing_message(host, now);
    channel_queue(&peer->channel, &listing);
    channel_flush(&peer->channel);
}

static void start_peer(struct host *host, struct peer *peer, enum peer_role role, int64_t now)
{
    const struct run_info *info = &host->seats.play->info;
    struct message listing = listing_message(host, now);
    peer->role = role;
    /* A joiner first gets the names of those who began the run. The next listing says who plays now. */
    if (role == PEER_JOINER)
        memcpy(listing.listing.names, info->names, sizeof listing.listing.names);
    channel_queue(&peer->channel, &listing);
    channel_queue(&peer->channel,
                  &(struct message){.kind = MESSAGE_START,
                                    .start = {*info, role == PEER_JOINER ? joiners_seat(host) : NO_SEAT}});
}

static void seat_joiner(struct host *host, struct peer *peer, const struct message *join, int64_t now)
{
    if (!seats_admit(&host->seats, &join->name, join->ship)) {
        channel_close_with(&peer->channel, CLOSE_SEAT_TAKEN);
        return;
    }
    /* A run that has not begun may have been set up anew, for the joiner's ship. */
    for (size_t i = 0; i < host->peer_count && log_of(host)->ticks == 0; i++)
        if (host->peers[i]->role == PEER_SPECTATOR)
            start_peer(host, host->peers[i], PEER_SPECTATOR, now);
    host->joiner = peer;
    start_peer(host, peer, PEER_JOINER, now);
}

static void lose_joiner(struct host *host, bool for_good, int64_t now)
{
    host->joiner = NULL;
    (for_good || host->seats.partner_has_end ? seats_release : seats_hold)(&host->seats, now);
}

void host_hide(struct host *host, bool hidden, int64_t now)
{
    if (hidden == host->hidden)
        return;
    host->hidden = hidden;
    if (!hidden) {
        lobby_listen(host->lobby, &host->entrance);
        return;
    }
    lobby_unlisten(host->lobby, &host->entrance);
    for (size_t i = 0; i < host->peer_count; i++)
        channel_close(&host->peers[i]->channel);
    if (host->joiner)
        lose_joiner(host, false, now);
}

void host_play_on(struct host *host, int64_t now)
{
    if (host->joiner)
        channel_close_with(&host->joiner->channel, CLOSE_PLAYED_ON);
    lose_joiner(host, true, now);
}

/* A joiner may take the game over only from a host that has paused it. Otherwise it could end any host's
 * game. */
static void take_goodbye(struct host *host, int32_t reason, int64_t now)
{
    const struct listing *listing = &host->seats.listing;
    const bool taken_over = reason == CLOSE_PLAYED_ON && listing->state == LISTING_PAUSED &&
                            listing->paused_by == listing->host_seat;
    lose_joiner(host, true, now);
    if (taken_over)
        host->seats.news = NEWS_LEFT_BEHIND;
}

/* These two are false for a message that the peer has no right to send. */
static bool take_from_joiner(struct host *host, const struct message *message, int64_t now)
{
    struct seats *seats = &host->seats;
    struct channel *channel = &host->joiner->channel;
    switch (message->kind) {
    case MESSAGE_JOIN:
        seats_rename(seats, joiners_seat(host), &message->name);
        return true;
    case MESSAGE_COMMAND:
        command_queue_add(&seats->commands, message->command);
        return true;
    case MESSAGE_PING:
        if (seats->listing.state == LISTING_PLAYING)
            channel_queue(channel, &(struct message){.kind = MESSAGE_PING,
                                                     .ping = {message->ping.beat, seats_clock(seats)}});
        return true;
    case MESSAGE_PAUSE:
        seats_pause(seats, joiners_seat(host));
        return true;
    case MESSAGE_RESUME:
        seats_resume(seats, joiners_seat(host));
        return true;
    case MESSAGE_FINISHED:
        seats->partner_has_end = game_is_over(&seats->play->run.state.game);
        seats->news |= NEWS_LISTING;
        return seats->partner_has_end;
    case MESSAGE_CLOSE:
        channel_close(channel);
        take_goodbye(host, message->reason, now);
        return true;
    default:
        return message->kind == MESSAGE_ALIVE;
    }
}

static bool take_from_other(struct host *host, struct peer *peer, const struct message *message, int64_t now)
{
    const bool pending = peer->role == PEER_PENDING;
    if (pending && message->kind == MESSAGE_JOIN)
        seat_joiner(host, peer, message, now);
    else if (pending && message->kind == MESSAGE_WATCH && count_peers(host, PEER_SPECTATOR) == MAX_SPECTATORS)
        channel_close_with(&peer->channel, CLOSE_FULL);
    else if (pending && message->kind == MESSAGE_WATCH)
        start_peer(host, peer, PEER_SPECTATOR, now);
    else if (message->kind == MESSAGE_CLOSE)
        channel_close(&peer->channel);
    else
        return !pending && message->kind == MESSAGE_ALIVE;
    return true;
}

static void read_from_peer(struct host *host, struct peer *peer, int64_t now)
{
    while (peer->channel.open) {
        struct message message;
        const enum receive_result received = channel_receive(&peer->channel, &message, now);
        if (received == RECEIVED_NOTHING)
            return;
        if (received == RECEIVED_END) {
            channel_close(&peer->channel);
        } else if (received == RECEIVED_INVALID || ++peer->messages > MESSAGES_PER_HEARTBEAT ||
                   !(peer == host->joiner ? take_from_joiner(host, &message, now)
                                          : take_from_other(host, peer, &message, now))) {
            channel_close_with(&peer->channel, CLOSE_INVALID);
            host->seats.news |= NEWS_ERROR;
            if (peer == host->joiner)
                lose_joiner(host, true, now);
        }
    }
}

/* While ticks flow to the joiner, they show that the host is alive, and other messages travel with them. */
static bool gets_ticks(const struct host *host, const struct peer *peer)
{
    const struct seats *seats = &host->seats;
    return peer->role == PEER_JOINER && host->ticks_flow && seats->listing.state == LISTING_PLAYING &&
           !game_is_over(&seats->play->run.state.game);
}

/* Otherwise it waits for the next heartbeat. */
static bool has_output(const struct host *host, const struct peer *peer)
{
    const uint32_t behind = log_of(host)->ticks - peer->feed.ticks;
    if (gets_ticks(host, peer))
        return behind >= TICKS_PER_SENDING;
    return peer->channel.out_length > 0 || (peer->role == PEER_SPECTATOR && behind > SECONDS(1)) ||
           (peer->role == PEER_JOINER && behind > 0);
}

/* Spectators' sockets are not polled unless they are catching up, which keeps them cheap. */
static bool is_polled(const struct host *host, const struct peer *peer)
{
    return peer->role != PEER_SPECTATOR || has_output(host, peer);
}

static int64_t timeout_of(const struct peer *peer)
{
    return peer->role == PEER_JOINER      ? PLAYER_TIMEOUT
           : peer->role == PEER_SPECTATOR ? SPECTATOR_TIMEOUT
                                          : ARRIVAL_TIMEOUT;
}

static void listen_to_peer(struct host *host, struct peer *peer, bool ready, bool second, int64_t now)
{
    if ((ready && is_polled(host, peer)) || second || now - peer->channel.heard_at > timeout_of(peer))
        read_from_peer(host, peer, now);
    if (now - peer->channel.heard_at > timeout_of(peer) || now - peer->drained_at > SPECTATOR_TIMEOUT)
        channel_close(&peer->channel);
    if (peer == host->joiner && !peer->channel.open)
        lose_joiner(host, false, now);
}

static void remove_closed_peers(struct host *host)
{
    size_t kept = 0;
    for (size_t i = 0; i < host->peer_count; i++) {
        if (host->peers[i]->channel.open)
            host->peers[kept++] = host->peers[i];
        else
            free(host->peers[i]);
    }
    host->peer_count = kept;
    const int32_t spectators = count_peers(host, PEER_SPECTATOR);
    host->seats.news |= spectators != host->seats.listing.spectators ? NEWS_LISTING : 0;
    host->seats.listing.spectators = spectators;
}

static void send_check(struct host *host)
{
    const struct play *play = host->seats.play;
    const struct message check = {.kind = MESSAGE_CHECK,
                                  .check = {(int32_t)play->progress.at, check_value(play)}};
    for (size_t i = 0; i < host->peer_count; i++)
        if (host->peers[i]->role != PEER_PENDING)
            channel_queue(&host->peers[i]->channel, &check);
}

static void speak_to_peer(struct host *host, struct peer *peer, bool heartbeat, int64_t now)
{
    const bool lists = host->seats.news != 0 || (heartbeat && !gets_ticks(host, peer));
    if (lists && peer->role != PEER_PENDING) {
        const struct message listing = listing_message(host, now);
        channel_queue(&peer->channel, &listing);
    }
    if (lists || has_output(host, peer))
        send_log(host, peer, now);
}

static bool accepts_connections(const struct host *host)
{
    return host->entrance.open && count_peers(host, PEER_PENDING) < MAX_PENDING;
}

/* After this process was stopped. The pause gives both players time to get ready. */
static void wake_up(struct host *host, int64_t now)
{
    for (size_t i = 0; i < host->peer_count; i++)
        host->peers[i]->drained_at = now;
    if (host->joiner)
        seats_pause(&host->seats, NO_SEAT);
}

uint32_t host_serve(struct host *host, bool ready, int64_t now)
{
    struct seats *seats = &host->seats;
    const bool heartbeat = now >= host->next_heartbeat;
    const bool second = heartbeat && ++host->heartbeats % HEARTBEATS_PER_SECOND == 0;
    if (now - host->served_at > HEARTBEAT + STALL)
        wake_up(host, now);
    host->served_at = now;
    if (heartbeat) {
        host->next_heartbeat = now + HEARTBEAT;
        host->ticks_flow = log_of(host)->ticks >= host->ticks_at_heartbeat + TICKS_PER_SENDING;
        host->ticks_at_heartbeat = log_of(host)->ticks;
    }
    for (int socket;
         ready && accepts_connections(host) && (socket = lobby_accept(host->lobby, &host->entrance)) >= 0;)
        host_admit(host, socket, now);
    for (size_t i = 0; i < host->peer_count; i++) {
        host->peers[i]->messages *= !heartbeat;
        listen_to_peer(host, host->peers[i], ready, second, now);
    }
    if (now >= seats_deadline(seats))
        seats_release(seats, now);
    remove_closed_peers(host);

    if (second && (host->joiner || seats->listing.spectators > 0))
        send_check(host);
    for (size_t i = 0; i < host->peer_count; i++)
        speak_to_peer(host, host->peers[i], heartbeat, now);
    const uint32_t news = seats->news;
    seats->news = 0;
    return news != 0 ? news | NEWS_LISTING : 0;
}

size_t host_descriptors(const struct host *host, struct pollfd *watched)
{
    size_t count = 0;
    if (accepts_connections(host))
        watched[count++] = (struct pollfd){host->entrance.socket, POLLIN, 0};
    for (size_t i = 0; i < host->peer_count; i++) {
        const struct peer *peer = host->peers[i];
        if (is_polled(host, peer))
            watched[count++] =
                (struct pollfd){peer->channel.socket, has_output(host, peer) ? POLLIN | POLLOUT : POLLIN, 0};
    }
    return count;
}

int64_t host_deadline(const struct host *host)
{
    if (host->seats.news != 0)
        return 0;
    return sooner(seats_deadline(&host->seats), host->peer_count > 0 ? host->next_heartbeat : INT64_MAX);
}
