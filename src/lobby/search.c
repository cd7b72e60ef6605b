#include "lobby/search.h"

#include <string.h>

bool seeker_has_seat_held(const struct seeker *seeker, const struct listing *listing)
{
    const bool has_hosts_name = strcmp(listing->names[listing->host_seat].text, seeker->name.text) == 0;
    return listing_holds_seat_for(listing, &seeker->name) ||
           (seeker->may_share_name && has_hosts_name && listing->state == LISTING_HOLDING);
}

static bool matches(const struct search *search, const struct seeker *seeker, const struct listed_game *game,
                    int64_t now)
{
    const struct listing *listing = &game->listing;
    for (size_t i = 0; i < COUNT_OF(seeker->blocked); i++)
        if (strcmp(seeker->blocked[i].text, game->socket.text) == 0)
            return false;
    const bool has_seat = seeker_has_seat_held(seeker, listing) ||
                          (search->goal == SEARCH_SEAT && listing->open_seat != NO_SEAT &&
                           !seeker_has_finished(seeker, listing));
    return (!search_wants_seat(search) || has_seat) &&
           (!search->mode || strcmp(search->mode->id, listing->mode) == 0) &&
           (listing->id == search->id || now >= search->others_from);
}

/* The higher, the better. Next and previous follow the runs' ids, so their order never changes. */
static uint64_t preference(const struct search *search, const struct seeker *seeker,
                           const struct listing *listing)
{
    if (search->goal == SEARCH_WATCH_NEXT)
        return seeker->watched - listing->id;
    if (search->goal == SEARCH_WATCH_PREVIOUS)
        return listing->id - seeker->watched;
    if (search->id != 0 && listing->id == search->id)
        return UINT64_MAX;
    if (!search_wants_seat(search))
        return 0;
    return listing->state == LISTING_HOLDING ? UINT64_MAX - 1 : (uint64_t)listing->open_for_seconds;
}

const struct listed_game *search_best(const struct search *search, const struct seeker *seeker,
                                      const struct survey *survey, int64_t now)
{
    const struct listed_game *best = NULL;
    for (const struct listed_game *game = survey->games; game < survey->games + survey->count; game++)
        if (matches(search, seeker, game, now) && (!best || preference(search, seeker, &game->listing) >
                                                                preference(search, seeker, &best->listing)))
            best = game;
    return best;
}
