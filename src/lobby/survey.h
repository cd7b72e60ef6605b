/*
 * Who plays what: every game in the lobby is asked at once. An answer that is late, as from a distant
 * machine, counts in the next round. A game that is frozen is left out.
 */
#ifndef LOBBY_SURVEY_H
#define LOBBY_SURVEY_H

#include "lobby/channel.h"
#include "lobby/folder.h"

struct listed_game {
    struct socket_name socket;
    struct listing listing;
};

/* Starts zeroed. */
struct survey {
    struct listed_game games[MAX_LISTED]; /* as of the last round, the leading game first */
    size_t count;
    uint32_t rounds; /* that have been finished */

    struct query {
        struct socket_name name;
        struct channel *channel; /* NULL once it is answered */
        bool answered;           /* in this round or an earlier one */
        int32_t missed;          /* rounds since then */
        struct listing listing;
    } queries[MAX_LISTED];
    size_t query_count;
    enum { SURVEY_RESTING, SURVEY_SCANNING, SURVEY_ASKING } stage;
    int64_t deadline; /* of this round, or for the next */
};

/* Asks about twice a second. `own` is left out. True when a round has finished. */
bool survey_serve(struct survey *survey, const struct lobby *lobby, const struct socket_name *own,
                  int64_t now);
/* Forgets the games too. */
void survey_stop(struct survey *survey);
/* At most one. */
size_t survey_descriptors(const struct survey *survey, struct pollfd *watched);

#endif
