/* Which of the lobby's games to join or to watch. Times are microseconds. */
#ifndef LOBBY_SEARCH_H
#define LOBBY_SEARCH_H

#include "lobby/survey.h"

enum search_goal {
    SEARCH_NONE,
    SEARCH_LIST,      /* only keep the survey fresh */
    SEARCH_SEAT,      /* one that is held for this player, or else the one that has waited longest */
    SEARCH_HELD_SEAT, /* only the first kind */
    SEARCH_WATCH,     /* the leading game */
    SEARCH_WATCH_NEXT,
    SEARCH_WATCH_PREVIOUS
};

struct search {
    enum search_goal goal;
    const struct mode *mode; /* or NULL for any */
    uint64_t id;             /* a run to prefer, or 0 */
    int64_t others_from;     /* before this time, only that run matches */
};

static inline bool search_wants_seat(const struct search *search)
{
    return search->goal == SEARCH_SEAT || search->goal == SEARCH_HELD_SEAT;
}

/* Who searches. Starts zeroed. */
struct seeker {
    struct name name;
    bool may_share_name; /* two who play under one account both start with the name that it used last */
    uint64_t watched;    /* the run from which to go to the next or the previous */
    uint64_t finished;   /* the last run whose end was seen here, in which no seat is taken again */
    struct socket_name blocked[8]; /* the latest games to keep away from */
    size_t blocked_count;
};

static inline void seeker_block(struct seeker *seeker, const struct socket_name *game)
{
    seeker->blocked[seeker->blocked_count++ % COUNT_OF(seeker->blocked)] = *game;
}

static inline bool seeker_has_finished(const struct seeker *seeker, const struct listing *listing)
{
    return seeker->finished != 0 && listing->id == seeker->finished;
}

bool seeker_has_seat_held(const struct seeker *seeker, const struct listing *listing);
/* NULL if none matches. */
const struct listed_game *search_best(const struct search *search, const struct seeker *seeker,
                                      const struct survey *survey, int64_t now);

#endif
