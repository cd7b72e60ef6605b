#include "lobby/finding.h"

#include <string.h>

/* How long a spectator stays with a game that has ended, or waits for the other player to take one over. */
enum { SPECTATOR_LINGER = 3000000 };

void together_seek(struct together *together, struct search search)
{
    survey_stop(&together->survey);
    together->search = search;
}

void finding_stop(struct together *together)
{
    together_seek(together, (struct search){.goal = SEARCH_NONE});
}

void finding_watch_another(struct together *together, int64_t now)
{
    if (together->search.goal == SEARCH_NONE)
        together_seek(together, (struct search){.goal = SEARCH_WATCH,
                                                .id = together->client.listing.id,
                                                .others_from = now + SPECTATOR_LINGER});
}

/* A host with nobody to play with looks for a seat that is held for it. One that holds a seat, only in its
 * run. */
static void seek_held_seat(struct together *together)
{
    const bool holds = together_hosts(together, LISTING_HOLDING);
    const bool wanted = (holds || together_hosts(together, LISTING_WAITING)) && !together->away;
    if (wanted && together->search.goal != SEARCH_HELD_SEAT) {
        together_seek(together, (struct search){.goal = SEARCH_HELD_SEAT,
                                                .mode = together->play->info.mode,
                                                .id = together->play->info.id,
                                                .others_from = holds ? INT64_MAX : 0});
    } else if (!wanted && together->search.goal == SEARCH_HELD_SEAT) {
        client_close_with(&together->client, CLOSE_LEFT);
        finding_stop(together);
    }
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
    const bool connected = together->client.channel.open, holds = together_hosts(together, LISTING_HOLDING);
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
        finding_stop(together);
        return;
    }
    const int socket = best ? lobby_connect(&together->lobby, &best->socket) : -1;
    if (socket >= 0) {
        if (search_wants_seat(&together->search) && best->listing.state == LISTING_HOLDING &&
            !together->lobby.via)
            together->name = best->listing.names[other_seat(best->listing.host_seat)];
        const struct message request = request_for(together, &best->listing);
        together->connected_to = best->socket;
        client_begin(&together->client, socket, together->modes, together->play, &request, now);
        together->client.listing = best->listing;
        /* That run is over, so its holder need only learn that nobody is coming. */
        if (request.kind == MESSAGE_JOIN && seeker_has_finished(&together->seeker, &best->listing))
            client_close_with(&together->client, CLOSE_LEFT);
    } else if (together->role == ROLE_SPECTATOR && !connected && now >= together->search.others_from) {
        together->role = ROLE_NONE;
    }
}

bool finding_is_on(const struct together *together)
{
    const bool pending = together->client.channel.open && !together->client.started;
    return together->search.goal != SEARCH_NONE && !pending;
}

void finding_serve(struct together *together, int64_t now)
{
    const bool had_seat = together->role == ROLE_HOST || (together->client.joins && together->client.started);
    if (had_seat && game_is_over(&together->play->run.state.game))
        together->seeker.finished = together->play->info.id;
    seek_held_seat(together);
    if (finding_is_on(together) &&
        survey_serve(&together->survey, &together->lobby, &together->host.entrance.name, now)) {
        together->news |= NEWS_LISTING;
        together->seeker.name = *together_name(together);
        together->seeker.may_share_name = !together->is_public && !together->lobby.via;
        together->seeker.watched = together->client.listing.id;
        if (together->search.goal != SEARCH_LIST)
            follow_survey(together, now);
    }
}
