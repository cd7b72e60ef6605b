#include "lobby/together.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

/* How long a watcher stays with a game that has ended, or waits for the other player to take one over. */
enum { WATCHER_LINGER = 3000000 };

static void report_error(struct together *together, const char *text)
{
    snprintf(together->error, sizeof together->error, "%s", text);
    together->error_path = NULL;
    together->news |= NEWS_ERROR;
}

static void open_host(struct together *together, struct host_options options, int64_t now)
{
    const char *why = lobby_prepare(&together->lobby);
    together->role = ROLE_HOST;
    if (host_open(&together->host, &together->lobby, together->play, options, &together->name, now))
        return;
    snprintf(together->error, sizeof together->error, "the game cannot be listed: %s",
             why ? why : strerror(errno));
    together->error_path = together->lobby.path;
    together->news |= NEWS_ERROR;
}

void together_host(struct together *together, bool shares, int64_t now)
{
    together_leave(together);
    open_host(together, (struct host_options){0, shares, shares ? LISTING_WAITING : LISTING_PLAYING}, now);
}

void together_seek(struct together *together, struct search search)
{
    survey_stop(&together->survey);
    together->search = search;
}

void together_leave(struct together *together)
{
    together_seek(together, (struct search){.goal = SEARCH_NONE});
    host_close(&together->host);
    channel_close(&together->client.channel);
    together->role = ROLE_NONE;
}

const struct listing *together_listing(const struct together *together)
{
    return together->role == ROLE_HOST ? &together->host.listing : &together->client.listing;
}

int32_t together_seat(const struct together *together)
{
    return together->role == ROLE_HOST ? together->host.seat : together->client.seat;
}

bool together_is_shared(const struct together *together)
{
    return together->role == ROLE_JOINER || (together->role == ROLE_HOST && together->host.shares);
}

void together_command(struct together *together, struct command command)
{
    if (together->role == ROLE_JOINER) {
        client_command(&together->client, command);
    } else {
        play_command(together->play, together->host.seat, command);
        host_take_command(&together->host);
    }
}

static void take_over(struct together *together, int64_t now)
{
    const struct client *client = &together->client;
    const bool paused = client->listing.state == LISTING_PAUSED;
    struct terms terms = together->play->terms;
    terms.logged = true;
    play_take_over(together->play, terms);
    open_host(together, (struct host_options){client->seat, true, paused ? LISTING_PAUSED : LISTING_PLAYING},
              now);
    together->host.listing.countdowns = client->listing.countdowns;
    together->news |= NEWS_PARTNER_LEFT | NEWS_LISTING;
}

void together_rename(struct together *together, const struct name *name)
{
    together->name = *name;
    if (together->role == ROLE_HOST)
        host_rename(&together->host, together->host.seat, name);
    else if (together->role == ROLE_JOINER)
        client_rename(&together->client, name);
}

void together_pause(struct together *together)
{
    if (together->role == ROLE_HOST)
        host_pause(&together->host, together->host.seat);
    else if (together->role == ROLE_JOINER)
        client_send(&together->client, MESSAGE_PAUSE);
}

static bool is_paused_by_partner(const struct together *together)
{
    const struct listing *listing = together_listing(together);
    return together_is_shared(together) && listing->state == LISTING_PAUSED &&
           listing->paused_by != together_seat(together);
}

int32_t together_seconds_to_wait(const struct together *together, int64_t now)
{
    const int64_t gone = (now - together->paused_at) / 1000000;
    return is_paused_by_partner(together) && gone < PARTNER_PAUSE_SECONDS
               ? PARTNER_PAUSE_SECONDS - (int32_t)gone
               : 0;
}

void together_resume(struct together *together, int64_t now)
{
    if (together_seconds_to_wait(together, now) > 0)
        return;
    if (is_paused_by_partner(together) && together->role == ROLE_HOST) {
        host_play_on(&together->host, now);
    } else if (is_paused_by_partner(together)) {
        channel_close_with(&together->client.channel, CLOSE_PLAYED_ON);
        take_over(together, now);
    }
    if (together->role == ROLE_HOST)
        host_resume(&together->host, together->host.seat);
    else if (together->role == ROLE_JOINER)
        client_send(&together->client, MESSAGE_RESUME);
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
    if (errors[client->status]) {
        report_error(together, errors[client->status]);
        together->blocked[together->blocked_count++ % COUNT_OF(together->blocked)] = together->connected_to;
    }
    channel_close_with(&client->channel, errors[client->status] ? CLOSE_INVALID : CLOSE_PLAYED_ON);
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
        take_over(together, now);
}

static void serve_client(struct together *together, int64_t now)
{
    struct client *client = &together->client;
    const uint32_t news = client_serve(client, now);
    together->news |= news;
    if (news & NEWS_STARTED) {
        together->role = client->joins ? ROLE_JOINER : ROLE_WATCHER;
        together_seek(together, (struct search){.goal = SEARCH_NONE});
    }
    if (client->status != CLIENT_CONNECTED)
        end_client(together, now);
    else if (together->role == ROLE_WATCHER && client->started && client->listing.state == LISTING_OVER)
        seek_another_to_watch(together, now);
}

static void serve_host(struct together *together, bool ready, int64_t now)
{
    const uint32_t news = host_serve(&together->host, ready, now);
    together->news |= news;
    if (news & NEWS_ERROR)
        report_error(together, "Another game sent nonsense, and was dropped");
    if (news & NEWS_LEFT_BEHIND)
        together_leave(together);
}

static bool matches_search(const struct together *together, const struct listed_game *game, int64_t now)
{
    const struct search *search = &together->search;
    for (size_t i = 0; i < COUNT_OF(together->blocked); i++)
        if (strcmp(together->blocked[i].text, game->socket.text) == 0)
            return false;
    return (search->goal != SEARCH_SEAT || game->listing.open_seat != NO_SEAT) &&
           (!search->mode || strcmp(search->mode->id, game->listing.mode) == 0) &&
           (game->listing.id == search->id || now >= search->others_from);
}

/* The higher, the better. Next and previous follow the runs' ids, so their order never changes. */
static uint64_t preference_for(const struct together *together, const struct listing *listing)
{
    const struct search *search = &together->search;
    const uint64_t watched = together->client.listing.id;
    if (search->goal == SEARCH_WATCH_NEXT)
        return watched - listing->id;
    if (search->goal == SEARCH_WATCH_PREVIOUS)
        return listing->id - watched;
    if (search->id != 0 && listing->id == search->id)
        return UINT64_MAX;
    return search->goal == SEARCH_SEAT ? (uint64_t)listing->open_for_seconds : 0;
}

static int32_t ship_for(const struct together *together, const struct listing *listing)
{
    const struct mode *mode = listing_mode(listing, together->modes);
    return mode && listing->rules == mode->rules_version ? together->ships[mode_index(together->modes, mode)]
                                                         : 0;
}

static void follow_survey(struct together *together, int64_t now)
{
    const struct survey *survey = &together->survey;
    const struct listed_game *best = NULL;
    for (const struct listed_game *game = survey->games; game < survey->games + survey->count; game++)
        if (matches_search(together, game, now) &&
            (!best || preference_for(together, &game->listing) > preference_for(together, &best->listing)))
            best = game;
    const bool connected = together->client.channel.open;
    if (best && connected && strcmp(best->socket.text, together->connected_to.text) == 0) {
        together_seek(together, (struct search){.goal = SEARCH_NONE});
        return;
    }
    const int socket = best ? lobby_connect(&together->lobby, &best->socket) : -1;
    if (socket >= 0) {
        channel_close(&together->client.channel);
        together->connected_to = best->socket;
        const struct listing listing = best->listing;
        client_begin(&together->client, socket, together->modes, together->play,
                     together->search.goal == SEARCH_SEAT ? &together->name : NULL,
                     ship_for(together, &listing), now);
        together->client.listing = listing;
    } else if (!connected && now >= together->search.others_from) {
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
    const enum via_state state = together->via->state;
    const bool arrived = via_receive(together->via, now);
    together->news |= together->via->state != state ? NEWS_LISTING : 0;
    if (via_take_failure(together->via))
        report_error(together, together->via->failure.text);
    return arrived;
}

uint32_t together_serve(struct together *together, bool ready, int64_t now)
{
    if (together->via)
        ready |= serve_via(together, now);
    if (together->host.open)
        serve_host(together, ready, now);
    if (together->client.channel.open &&
        (ready || now >= client_deadline(&together->client) || together->play->progress.fault))
        serve_client(together, now);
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
