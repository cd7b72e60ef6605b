#include "lobby/together.h"

#include "lobby/finding.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

enum { SECOND = 1000000 };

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

static void let_go(struct together *together)
{
    finding_stop(together);
    host_close(&together->host);
    client_close(&together->client);
    together->role = ROLE_NONE;
}

void together_leave(struct together *together)
{
    host_say_goodbye(&together->host);
    client_close_with(&together->client, CLOSE_LEFT);
    let_go(together);
}

void together_hang_up(struct together *together)
{
    if (game_is_over(&together->play->run.state.game))
        together_leave(together);
    else
        let_go(together);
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

bool together_owes_end(const struct together *together)
{
    return together->role == ROLE_HOST && seats_owe_end(&together->host.seats);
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
    if (together->role == ROLE_JOINER || together->role == ROLE_SPECTATOR)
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

int32_t together_seconds_to_wait(const struct together *together, int64_t now)
{
    const int64_t gone = (now - together->paused_at) / SECOND;
    return is_paused_by_partner(together) && gone < PARTNER_PAUSE_SECONDS
               ? PARTNER_PAUSE_SECONDS - (int32_t)gone
               : 0;
}

int32_t together_seconds_held(const struct together *together, int64_t now)
{
    if (!together_hosts(together, LISTING_HOLDING))
        return 0;
    return max_of(1, (int32_t)((seats_deadline(&together->host.seats) - now + SECOND - 1) / SECOND));
}

void together_resume(struct together *together, int64_t now)
{
    if (together_seconds_to_wait(together, now) > 0)
        return;
    if (together->role == ROLE_JOINER && is_paused_by_partner(together)) {
        client_close_with(&together->client, CLOSE_PLAYED_ON);
        take_over(together, true, now);
    } else if (is_paused_by_partner(together) || together_hosts(together, LISTING_HOLDING)) {
        host_play_on(&together->host, now);
    }
    if (together->role == ROLE_HOST)
        seats_resume(&together->host.seats, together_seat(together));
    else if (together->role == ROLE_JOINER)
        client_send(&together->client, &(struct message){.kind = MESSAGE_RESUME});
}

static void end_client(struct together *together, int64_t now)
{
    static const char *const errors[] = {
        [CLIENT_INVALID] = "Disconnected: the other game sent data that is not valid",
        [CLIENT_OTHER_VERSION] = "The other game is a different version: both need the same rules",
        [CLIENT_OUT_OF_STEP] = "Disconnected: the two games are out of step (a check value differs)"};
    struct client *client = &together->client;
    if (errors[client->status]) {
        report_error(together, errors[client->status]);
        seeker_block(&together->seeker, &together->connected_to);
        client_close_with(&together->client, CLOSE_INVALID);
    }
    client_close(client);
    if (!client->started)
        return;
    if (!client->joins) {
        finding_watch_another(together, now);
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
        together->role = client->joins ? ROLE_JOINER : ROLE_SPECTATOR;
        finding_stop(together);
    }
    if (client->status != CLIENT_CONNECTED)
        end_client(together, now);
    else if (together->role == ROLE_SPECTATOR && client->started && client->listing.state == LISTING_OVER)
        finding_watch_another(together, now);
}

static void serve_host(struct together *together, bool ready, int64_t now)
{
    const uint32_t news = host_serve(&together->host, ready, now);
    together->news |= news;
    if (news & NEWS_ERROR)
        report_error(together, "A player was disconnected: their data is not valid, or from another version");
    if (news & NEWS_LEFT_BEHIND)
        together_leave(together);
}

/*
 * When ssh loses a player who is logged in, their process may run on for a minute. It keeps out of the way
 * meanwhile, so that the partner holds the seat for them, and a new login can take it.
 */
static void follow_terminal(struct together *together, int64_t now)
{
    struct host *host = &together->host;
    const bool away = together->away && !game_is_over(&together->play->run.state.game);
    if (away && together->role == ROLE_JOINER) {
        together->client.status = CLIENT_CUT_OFF;
        end_client(together, now);
    }
    if (host->open)
        host_hide(host, away && (host->joiner || together_hosts(together, LISTING_HOLDING)), now);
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
    follow_terminal(together, now);
    if (together->host.open)
        serve_host(together, ready, now);
    finding_serve(together, now);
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
    return count + (finding_is_on(together) ? survey_descriptors(&together->survey, watched + count) : 0);
}

int64_t together_deadline(const struct together *together)
{
    if (together->news != 0)
        return 0;
    const int64_t client = together->client.channel.open ? client_deadline(&together->client) : INT64_MAX;
    const int64_t survey = finding_is_on(together) ? together->survey.deadline : INT64_MAX;
    const int64_t via = together->via ? via_deadline(together->via) : INT64_MAX;
    return sooner(sooner(client, host_deadline(&together->host)), sooner(survey, via));
}
