#include "lobby/together.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

/* How long a watcher stays with a game that has ended, or waits for the other player to take one over. */
enum { WATCHER_LINGER = 3000000, SECOND = 1000000 };

static void report_error(struct together *together, const char *text)
{
    snprintf(together->error, sizeof together->error, "%s", text);
    together->error_path = NULL;
    together->news |= NEWS_ERROR;
}

const struct name *together_name(const struct together *together)
{
    const struct via *via = together->lobby.via;
    return via && via->name.text[0] != '\0' ? &via->name : &together->name;
}

static void open_host(struct together *together, int32_t seat, bool shares, int64_t now)
{
    const char *why = lobby_prepare(&together->lobby);
    together->role = ROLE_HOST;
    seats_init(&together->host.seats, together->play, seat, shares, together_name(together), now);
    if (host_open(&together->host, &together->lobby, now))
        return;
    snprintf(together->error, sizeof together->error, "the game cannot be listed: %s",
             why ? why : strerror(errno));
    together->error_path = together->lobby.path;
    together->news |= NEWS_ERROR;
}

void together_host(struct together *together, bool shares, int64_t now)
{
    together_leave(together);
    open_host(together, 0, shares, now);
}

void together_seek(struct together *together, struct search search)
{
    survey_stop(&together->survey);
    together->search = search;
}

static void stop_seeking(struct together *together)
{
    together_seek(together, (struct search){.goal = SEARCH_NONE});
}

static void close_client_with(struct together *together, enum close_reason reason)
{
    channel_close_with(&together->client.channel, reason);
    client_close(&together->client);
}

void together_hang_up(struct together *together)
{
    stop_seeking(together);
    host_close(&together->host);
    client_close(&together->client);
    together->role = ROLE_NONE;
}

void together_leave(struct together *together)
{
    host_say_goodbye(&together->host);
    close_client_with(together, CLOSE_LEFT);
    together_hang_up(together);
}

const struct listing *together_listing(const struct together *together)
{
    return together->role == ROLE_HOST ? &together->host.seats.listing : &together->client.listing;
}

int32_t together_seat(const struct together *together)
{
    return together->role == ROLE_HOST ? together->host.seats.listing.host_seat : together->client.seat;
}

bool together_is_shared(const struct together *together)
{
    return together->role == ROLE_JOINER || (together->role == ROLE_HOST && together->host.seats.shares);
}

bool together_beat(struct together *together, struct command command)
{
    if (together->role == ROLE_JOINER)
        client_beat(&together->client, command);
    return together->role == ROLE_HOST && seats_beat(&together->host.seats, command);
}

int32_t together_countdown(const struct together *together)
{
    const struct client *client = &together->client;
    return together->role == ROLE_JOINER
               ? min_of(pace_countdown(&client->pace, client->forecast.next), OPENING_TICKS)
               : together->host.seats.listing.countdown;
}

void together_follow(struct together *together, struct events *events)
{
    if (together->role == ROLE_JOINER || together->role == ROLE_WATCHER)
        client_follow(&together->client, events);
    if (together->role == ROLE_JOINER)
        events->count = 0;
}

void together_foresee(struct together *together, struct fresh_events *out)
{
    forecast_update(&together->client.forecast, together->play, out);
}

const struct run *together_picture(const struct together *together)
{
    return together->role == ROLE_JOINER ? &together->client.forecast.run : &together->play->run;
}

/* The seat of the host that has gone is held, unless it has gone `for_good`. */
static void take_over(struct together *together, bool for_good, int64_t now)
{
    const struct client *client = &together->client;
    struct seats *seats = &together->host.seats;
    struct terms terms = together->play->terms;
    terms.logged = true;
    play_take_over(together->play, terms);
    open_host(together, client->seat, true, now);
    seats->listing.countdowns = client->listing.countdowns;
    seats->listing.names[other_seat(client->seat)] = client->listing.names[other_seat(client->seat)];
    seats_hold(seats, now);
    if (!for_good)
        return;
    seats->news = 0;
    seats_release(seats, now);
    if (client->listing.state == LISTING_PLAYING)
        seats_resume(seats, client->seat);
}

static void announce_name(struct together *together)
{
    const struct name *name = together_name(together);
    if (together->role == ROLE_HOST)
        seats_rename(&together->host.seats, together_seat(together), name);
    else if (together->role == ROLE_JOINER)
        client_send(&together->client, &(struct message){.kind = MESSAGE_JOIN, .name = *name});
}

void together_rename(struct together *together, const struct name *name)
{
    together->name = *name;
    announce_name(together);
}

void together_pause(struct together *together)
{
    if (together->role == ROLE_HOST)
        seats_pause(&together->host.seats, together_seat(together));
    else if (together->role == ROLE_JOINER)
        client_send(&together->client, &(struct message){.kind = MESSAGE_PAUSE});
}

static bool is_paused_by_partner(const struct together *together)
{
    const struct listing *listing = together_listing(together);
    return together_is_shared(together) && listing->state == LISTING_PAUSED &&
           listing->paused_by == other_seat(together_seat(together));
}

static bool is_host_in(const struct together *together, enum listing_state state)
{
    return together->role == ROLE_HOST && together_listing(together)->state == (int32_t)state;
}

int32_t together_seconds_to_wait(const struct together *together, int64_t now)
{
    const int64_t gone = (now - together->paused_at) / SECOND;
    return is_paused_by_partner(together) && gone < PARTNER_PAUSE_SECONDS
               ? PARTNER_PAUSE_SECONDS - (int32_t)gone
               : 0;
}

int32_t together_seconds_held(const struct together *together, int64_t now)
{
    if (!is_host_in(together, LISTING_HOLDING))
        return 0;
    return max_of(1, (int32_t)((seats_deadline(&together->host.seats) - now + SECOND - 1) / SECOND));
}

void together_resume(struct together *together, int64_t now)
{
    if (together_seconds_to_wait(together, now) > 0)
        return;
    if (together->role == ROLE_JOINER && is_paused_by_partner(together)) {
        close_client_with(together, CLOSE_PLAYED_ON);
        take_over(together, true, now);
    } else if (is_paused_by_partner(together) || is_host_in(together, LISTING_HOLDING)) {
        host_play_on(&together->host, now);
    }
    if (together->role == ROLE_HOST)
        seats_resume(&together->host.seats, together_seat(together));
    else if (together->role == ROLE_JOINER)
        client_send(&together->client, &(struct message){.kind = MESSAGE_RESUME});
}

static void seek_another_to_watch(struct together *together, int64_t now)
{
    if (together->search.goal == SEARCH_NONE)
        together_seek(together, (struct search){.goal = SEARCH_WATCH,
                                                .id = together->client.listing.id,
                                                .others_from = now + WATCHER_LINGER});
}

static void end_client(struct together *together, int64_t now)
{
    static const char *const errors[] = {
        [CLIENT_INVALID] = "The other game sent nonsense, and was left",
        [CLIENT_OTHER_VERSION] = "The other game is of a different version: both need the same rules",
        [CLIENT_OUT_OF_STEP] =
            "The other game is out of step with this one (a check value differs), and was left"};
    struct client *client = &together->client;
    struct seeker *seeker = &together->seeker;
    if (errors[client->status]) {
        report_error(together, errors[client->status]);
        seeker->blocked[seeker->blocked_count++ % COUNT_OF(seeker->blocked)] = together->connected_to;
        close_client_with(together, CLOSE_INVALID);
    }
    client_close(client);
    if (!client->started)
        return;
    if (!client->joins) {
        seek_another_to_watch(together, now);
        return;
    }
    for (struct events events; play_advance(together->play, &events);)
        together->news |= NEWS_TICKS;
    together->role = ROLE_NONE;
    if (game_is_over(&together->play->run.state.game))
        return;
    if (client->status == CLIENT_LEFT_BEHIND)
        together->news |= NEWS_LEFT_BEHIND;
    else
        take_over(together, client->status != CLIENT_CUT_OFF, now);
}

static void serve_client(struct together *together, int64_t now)
{
    struct client *client = &together->client;
    const uint32_t news = client_serve(client, now);
    together->news |= news;
    if (news & NEWS_STARTED) {
        host_close(&together->host);
        together->role = client->joins ? ROLE_JOINER : ROLE_WATCHER;
        stop_seeking(together);
    }
    if (client->status != CLIENT_CONNECTED)
        end_client(together, now);
    else if (together->role == ROLE_WATCHER && client->started && client->listing.state == LISTING_OVER)
        seek_another_to_watch(together, now);
}

/* A host with nobody to play with looks for a seat that is held for it. One that holds a seat, only in its
 * run. */
static void seek_held_seat(struct together *together)
{
    const bool holds = is_host_in(together, LISTING_HOLDING);
    const bool wanted = holds || is_host_in(together, LISTING_WAITING);
    if (wanted && together->search.goal != SEARCH_HELD_SEAT) {
        together_seek(together, (struct search){.goal = SEARCH_HELD_SEAT,
                                                .mode = together->play->info.mode,
                                                .id = together->play->info.id,
                                                .others_from = holds ? INT64_MAX : 0});
    } else if (!wanted && together->search.goal == SEARCH_HELD_SEAT) {
        close_client_with(together, CLOSE_LEFT);
        stop_seeking(together);
    }
}

static void serve_host(struct together *together, bool ready, int64_t now)
{
    const uint32_t news = host_serve(&together->host, ready, now);
    together->news |= news;
    if (news & NEWS_ERROR)
        report_error(together, "Another game sent nonsense, or is of another version, and was dropped");
    if (news & NEWS_LEFT_BEHIND)
        together_leave(together);
    seek_held_seat(together);
}

/* Of two who hold each other's seat. */
static bool gives_way_to(const struct together *together, const struct listing *other)
{
    const int32_t ticks = (int32_t)together->play->log.ticks;
    return other->ticks != ticks ? other->ticks > ticks : other->host_seat < together_seat(together);
}

static bool partner_has_played_on(const struct together *together)
{
    const struct survey *survey = &together->survey;
    for (const struct listed_game *game = survey->games; game < survey->games + survey->count; game++)
        if (game->listing.id == together->play->info.id && game->listing.open_seat == together_seat(together))
            return true;
    return false;
}

static struct message request_for(const struct together *together, const struct listing *listing)
{
    const struct mode *mode = listing_mode(listing, together->modes);
    if (!search_wants_seat(&together->search))
        return (struct message){.kind = MESSAGE_WATCH};
    const bool has_ship = mode && listing->rules == mode->rules_version;
    return (struct message){.kind = MESSAGE_JOIN,
                            .name = *together_name(together),
                            .ship = has_ship ? together->ships[mode_index(together->modes, mode)] : 0};
}

static void follow_survey(struct together *together, int64_t now)
{
    const bool connected = together->client.channel.open, holds = is_host_in(together, LISTING_HOLDING);
    together->seeker.name = *together_name(together);
    together->seeker.watched = together->client.listing.id;
    const struct listed_game *best =
        search_best(&together->search, &together->seeker, &together->survey, now);
    if (holds && partner_has_played_on(together)) {
        together_leave(together);
        together->news |= NEWS_LEFT_BEHIND;
        return;
    }
    if (best && holds && !gives_way_to(together, &best->listing))
        return;
    if (best && connected && strcmp(best->socket.text, together->connected_to.text) == 0) {
        stop_seeking(together);
        return;
    }
    const int socket = best ? lobby_connect(&together->lobby, &best->socket) : -1;
    if (socket >= 0) {
        const struct message request = request_for(together, &best->listing);
        together->connected_to = best->socket;
        client_begin(&together->client, socket, together->modes, together->play, &request, now);
        together->client.listing = best->listing;
    } else if (together->role == ROLE_WATCHER && !connected && now >= together->search.others_from) {
        together->role = ROLE_NONE;
    }
}

static bool is_surveying(const struct together *together)
{
    const bool pending = together->client.channel.open && !together->client.started;
    return together->search.goal != SEARCH_NONE && !pending;
}

static bool serve_via(struct together *together, int64_t now)
{
    struct via *via = together->via;
    const enum via_state state = via->state;
    const struct name name = *together_name(together);
    const bool arrived = via_receive(via, now);
    together->news |= via->state != state ? NEWS_LISTING : 0;
    if (strcmp(name.text, together_name(together)->text) != 0)
        announce_name(together);
    if (via_take_failure(via))
        report_error(together, via->failure.text);
    return arrived;
}

uint32_t together_serve(struct together *together, bool ready, int64_t now)
{
    if (together->via)
        ready |= serve_via(together, now);
    if (together->client.channel.open &&
        (ready || now >= client_deadline(&together->client) || together->play->progress.fault))
        serve_client(together, now);
    if (together->host.open)
        serve_host(together, ready, now);
    if (is_surveying(together) &&
        survey_serve(&together->survey, &together->lobby, &together->host.entrance.name, now)) {
        together->news |= NEWS_LISTING;
        if (together->search.goal != SEARCH_LIST)
            follow_survey(together, now);
    }
    if (!is_paused_by_partner(together))
        together->paused_at = INT64_MAX;
    else if (together->paused_at > now)
        together->paused_at = now;
    if (together->via)
        via_flush(together->via, now);
    const uint32_t news = together->news;
    together->news = 0;
    return news;
}

size_t together_descriptors(const struct together *together, struct pollfd watched[TOGETHER_DESCRIPTORS])
{
    size_t count = together->host.open ? host_descriptors(&together->host, watched) : 0;
    if (together->via)
        count += via_descriptors(together->via, watched + count);
    if (together->client.channel.open)
        watched[count++] = (struct pollfd){together->client.channel.socket, POLLIN, 0};
    return count + (is_surveying(together) ? survey_descriptors(&together->survey, watched + count) : 0);
}

int64_t together_deadline(const struct together *together)
{
    if (together->news != 0)
        return 0;
    const int64_t client = together->client.channel.open ? client_deadline(&together->client) : INT64_MAX;
    const int64_t survey = is_surveying(together) ? together->survey.deadline : INT64_MAX;
    const int64_t via = together->via ? via_deadline(together->via) : INT64_MAX;
    return sooner(sooner(client, host_deadline(&together->host)), sooner(survey, via));
}
