#include "lobby/host.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* What one peer may cost, however much it sends or has yet to be sent. */
enum { MESSAGES_PER_HEARTBEAT = 256, BUFFERS_PER_TURN = 16, HEARTBEATS_PER_WATCHER_READ = 5 };

static int32_t other_seat(const struct host *host)
{
    return MAX_PLAYERS - 1 - host->seat;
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
    const struct game *game = &host->play->run.state.game;
    struct message message = {.kind = MESSAGE_LISTING, .listing = host->listing};
    struct listing *listing = &message.listing;
    listing->level = game->level;
    listing->score = game->score;
    listing->open_for_seconds = (int32_t)((now - host->seat_open_since) / 1000000);
    if (game_is_over(game)) {
        listing->state = LISTING_OVER;
        listing->open_seat = NO_SEAT;
    }
    return message;
}

/* Sends the listing to every peer now, without waiting for the next heartbeat. */
static void announce(struct host *host, uint32_t news)
{
    host->news |= news | NEWS_LISTING;
    host->next_heartbeat = 0;
}

static void open_seat(struct host *host, int64_t now)
{
    host->joiner = NULL;
    host->queued = 0;
    host->listing.names[other_seat(host)] = (struct name){""};
    host->listing.open_seat = other_seat(host);
    host->listing.paused_by = host->seat;
    host->seat_open_since = now;
    if (host->listing.state != LISTING_WAITING)
        play_seat(host->play, other_seat(host), SEAT_AUTOPILOT);
}

bool host_open(struct host *host, const struct lobby *lobby, struct play *play, struct host_options options,
               const struct name *name, int64_t now)
{
    const struct setup *setup = &play->info.setup;
    *host = (struct host){
        .open = true, .play = play, .lobby = lobby, .seat = options.seat, .shares = options.shares};
    host->listing = (struct listing){.protocol = LOBBY_PROTOCOL,
                                     .rules = setup->rules,
                                     .difficulty = (int32_t)setup->difficulty,
                                     .players = setup->players,
                                     .id = play->info.id,
                                     .open_seat = NO_SEAT,
                                     .state = (int32_t)options.state,
                                     .paused_by = options.seat};
    snprintf(host->listing.mode, sizeof host->listing.mode, "%s", play->info.mode->id);
    host->listing.names[options.seat] = *name;
    if (options.shares)
        open_seat(host, now);
    return lobby_listen(lobby, &host->entrance);
}

static void send_log(struct host *host, struct peer *peer, int64_t now)
{
    for (int32_t round = 0; round < BUFFERS_PER_TURN; round++) {
        if (peer->role != PEER_PENDING)
            feed_fill(&peer->feed, &host->play->log, &peer->channel);
        if (!channel_flush(&peer->channel))
            return;
        peer->drained_at = now;
        if (peer->role == PEER_PENDING || !feed_is_behind(&peer->feed, &host->play->log))
            return;
    }
}

void host_close(struct host *host)
{
    for (size_t i = 0; i < host->peer_count; i++) {
        send_log(host, host->peers[i], 0);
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
    peer->role = role;
    struct message listing = listing_message(host, now);
    /* A joiner first gets the names of those who began the run. The next listing says who plays now. */
    if (role == PEER_JOINER)
        memcpy(listing.listing.names, host->play->info.names, sizeof listing.listing.names);
    channel_queue(&peer->channel, &listing);
    channel_queue(
        &peer->channel,
        &(struct message){.kind = MESSAGE_START,
                          .start = {host->play->info, role == PEER_JOINER ? other_seat(host) : NO_SEAT}});
}

static void count_down(struct host *host)
{
    host->listing.state = LISTING_PLAYING;
    host->listing.countdowns = (host->listing.countdowns + 1) % INT8_MAX;
    announce(host, 0);
}

void host_rename(struct host *host, int32_t seat, const struct name *name)
{
    host->listing.names[seat] = name->text[0] != '\0' ? *name : name_from_text("Player");
    announce(host, 0);
}

/* Only before the first tick. Whoever comes later flies the ship that is there. */
static void change_ship(struct host *host, int32_t seat, int32_t ship, int64_t now)
{
    struct run_info info = host->play->info;
    if (host->play->progress.at > 0 || info.setup.ships[seat] == ship)
        return;
    info.setup.ships[seat] = ship;
    play_start(host->play, &info, host->play->terms);
    for (size_t i = 0; i < host->peer_count; i++)
        if (host->peers[i]->role == PEER_WATCHER)
            start_peer(host, host->peers[i], PEER_WATCHER, now);
}

static void seat_joiner(struct host *host, struct peer *peer, const struct message *join, int64_t now)
{
    struct play *play = host->play;
    const int32_t seat = host->listing.open_seat;
    if (seat == NO_SEAT || game_is_over(&play->run.state.game)) {
        channel_close_with(&peer->channel, CLOSE_SEAT_TAKEN);
        return;
    }
    host->joiner = peer;
    host->listing.open_seat = NO_SEAT;
    host_rename(host, seat, &join->name);
    change_ship(host, seat, join->ship, now);
    /* The score that is kept is that of the pair who began. */
    if (play->progress.at == 0)
        play->info.names[seat] = host->listing.names[seat];
    play_seat(play, seat, SEAT_PLAYER);
    play_command(play, seat, (struct command){.aiming = false});
    if (host->listing.state != LISTING_PAUSED)
        count_down(host);
    announce(host, NEWS_PARTNER_CAME);
    start_peer(host, peer, PEER_JOINER, now);
}

static void queue_command(struct host *host, struct command command)
{
    if (host->queued == QUEUED_COMMANDS)
        host_take_command(host);
    host->queue[host->queued++] = command;
}

void host_take_command(struct host *host)
{
    if (host->queued == 0)
        return;
    play_command(host->play, other_seat(host), host->queue[0]);
    memmove(host->queue, host->queue + 1, --host->queued * sizeof host->queue[0]);
}

void host_pause(struct host *host, int32_t seat)
{
    if (host->listing.state != LISTING_PLAYING)
        return;
    host->listing.state = LISTING_PAUSED;
    host->listing.paused_by = seat;
    announce(host, 0);
}

void host_resume(struct host *host, int32_t seat)
{
    if (host->listing.state == LISTING_PLAYING || host->listing.paused_by != seat)
        return;
    if (host->shares && !host->joiner)
        play_seat(host->play, other_seat(host), SEAT_AUTOPILOT);
    count_down(host);
}

static void lose_joiner(struct host *host, uint32_t news, int64_t now)
{
    open_seat(host, now);
    announce(host, game_is_over(&host->play->run.state.game) ? 0 : news);
}

void host_play_on(struct host *host, int64_t now)
{
    if (!host->joiner)
        return;
    channel_close_with(&host->joiner->channel, CLOSE_PLAYED_ON);
    lose_joiner(host, NEWS_PARTNER_LEFT, now);
}

static bool was_stopped(const struct host *host, int64_t now)
{
    return now - host->served_at > HEARTBEAT + STALL;
}

/* Otherwise a joiner could end the host's game by saying that it had taken it over. */
static bool has_kept_joiner_waiting(const struct host *host, int64_t now)
{
    return was_stopped(host, now) ||
           (host->listing.state == LISTING_PAUSED && host->listing.paused_by == host->seat);
}

/* False for a message that this peer has no right to send. */
static bool handle_message(struct host *host, struct peer *peer, const struct message *message, int64_t now)
{
    const bool pending = peer->role == PEER_PENDING;
    const bool seated = peer->role == PEER_JOINER;
    if (pending && message->kind == MESSAGE_JOIN) {
        seat_joiner(host, peer, message, now);
    } else if (pending && message->kind == MESSAGE_WATCH) {
        if (count_peers(host, PEER_WATCHER) == MAX_WATCHERS)
            channel_close_with(&peer->channel, CLOSE_FULL);
        else
            start_peer(host, peer, PEER_WATCHER, now);
    } else if (seated && message->kind == MESSAGE_JOIN) {
        host_rename(host, other_seat(host), &message->name);
    } else if (seated && message->kind == MESSAGE_COMMAND) {
        queue_command(host, message->command);
    } else if (seated && message->kind == MESSAGE_PAUSE) {
        host_pause(host, other_seat(host));
    } else if (seated && message->kind == MESSAGE_RESUME) {
        host_resume(host, other_seat(host));
    } else if (message->kind == MESSAGE_CLOSE) {
        channel_close(&peer->channel);
        if (seated && message->reason == CLOSE_PLAYED_ON && has_kept_joiner_waiting(host, now))
            lose_joiner(host, NEWS_LEFT_BEHIND, now);
    } else {
        return !pending && message->kind == MESSAGE_ALIVE;
    }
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
                   !handle_message(host, peer, &message, now)) {
            channel_close_with(&peer->channel, CLOSE_INVALID);
            host->news |= NEWS_ERROR;
        }
    }
}

/* Watchers' sockets are not polled unless they are catching up, which keeps them cheap. */
static bool is_polled(const struct host *host, const struct peer *peer)
{
    return peer->role != PEER_WATCHER || peer->channel.out_length > 0 ||
           host->play->log.ticks - peer->feed.ticks > SECONDS(1);
}

static void serve_peer(struct host *host, struct peer *peer, bool ready, bool heartbeat, int64_t now)
{
    const bool watching = peer->role == PEER_WATCHER;
    const bool polled = is_polled(host, peer);
    const int64_t timeout = watching ? WATCHER_TIMEOUT : PLAYER_TIMEOUT;
    peer->messages = heartbeat ? 0 : peer->messages;
    const bool overdue = now - peer->channel.heard_at > timeout;
    if ((ready && polled) || overdue || (heartbeat && host->heartbeats % HEARTBEATS_PER_WATCHER_READ == 0))
        read_from_peer(host, peer, now);
    if (heartbeat && peer->role != PEER_PENDING) {
        const struct message listing = listing_message(host, now);
        channel_queue(&peer->channel, &listing);
    }
    if (heartbeat || polled)
        send_log(host, peer, now);
    if (now > channel_deadline(&peer->channel, timeout) || now - peer->drained_at > WATCHER_TIMEOUT)
        channel_close_with(&peer->channel, CLOSE_PLAYED_ON);
    if (peer == host->joiner && !peer->channel.open)
        lose_joiner(host, NEWS_PARTNER_LEFT, now);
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
    const int32_t watchers = count_peers(host, PEER_WATCHER);
    host->news |= watchers != host->listing.watchers ? NEWS_LISTING : 0;
    host->listing.watchers = watchers;
}

static bool accepts_connections(const struct host *host)
{
    return host->entrance.open && count_peers(host, PEER_PENDING) < MAX_PENDING;
}

/* The pause gives both players time to get ready, whichever process wakes first. */
static void wake_up(struct host *host, int64_t now)
{
    for (size_t i = 0; i < host->peer_count; i++) {
        host->peers[i]->channel.excused_until = now + TIME_TO_WAKE;
        host->peers[i]->drained_at = now;
    }
    if (host->joiner)
        host_pause(host, host->seat);
}

uint32_t host_serve(struct host *host, bool ready, int64_t now)
{
    if (was_stopped(host, now))
        wake_up(host, now);
    for (int socket;
         ready && accepts_connections(host) && (socket = lobby_accept(host->lobby, &host->entrance)) >= 0;)
        host_admit(host, socket, now);
    const bool heartbeat = now >= host->next_heartbeat;
    if (heartbeat) {
        host->next_heartbeat = now + HEARTBEAT;
        host->heartbeats++;
    }
    for (size_t i = 0; i < host->peer_count; i++)
        serve_peer(host, host->peers[i], ready, heartbeat, now);
    remove_closed_peers(host);
    host->served_at = now;
    const uint32_t news = host->news;
    host->news = 0;
    return news;
}

size_t host_descriptors(const struct host *host, struct pollfd *watched)
{
    size_t count = 0;
    if (accepts_connections(host))
        watched[count++] = (struct pollfd){host->entrance.socket, POLLIN, 0};
    for (size_t i = 0; i < host->peer_count; i++) {
        const struct peer *peer = host->peers[i];
        const bool has_output = peer->channel.out_length > 0 ||
                                (peer->role != PEER_PENDING && feed_is_behind(&peer->feed, &host->play->log));
        if (is_polled(host, peer))
            watched[count++] =
                (struct pollfd){peer->channel.socket, has_output ? POLLIN | POLLOUT : POLLIN, 0};
    }
    return count;
}

int64_t host_deadline(const struct host *host)
{
    return host->news != 0 ? 0 : host->peer_count > 0 ? host->next_heartbeat : INT64_MAX;
}
