/*
 * One process's part in the lobby: it lists its game, or finds another to join or watch, and takes the game
 * over when its host goes. The caller ticks the play; this keeps the other processes in step with it.
 * Nothing here waits. Times are microseconds.
 *
 * A player who loses their partner cannot know whether the partner's process has gone, or only the link
 * between them. So each becomes a host that holds the other's seat, and looks for the other in the lobby. If
 * both are still there, the one with the shorter log joins the other.
 */
#ifndef LOBBY_TOGETHER_H
#define LOBBY_TOGETHER_H

#include "lobby/client.h"
#include "lobby/host.h"
#include "lobby/search.h"

enum { TOGETHER_DESCRIPTORS = MAX_PEERS + 3 + VIA_DESCRIPTORS, PARTNER_PAUSE_SECONDS = 30 };

enum role { ROLE_NONE, ROLE_HOST, ROLE_JOINER, ROLE_SPECTATOR };

/* Starts zeroed. The caller fills in the first group, and may read the second. */
struct together {
    struct lobby lobby;
    struct via *via; /* the link that it serves, whether or not the lobby is there; or NULL */
    struct mode_list modes;
    struct play *play;
    struct name name;
    int32_t ships[MAX_MODES]; /* for a seat in each game, under its newest rules */
    bool is_public;           /* an arcade, where a name is one player's alone */
    bool away; /* the player's terminal does not answer: in a game for two, they are then cut off */

    enum role role;
    struct search search;
    struct survey survey;
    char error[PROBLEM_SIZE]; /* with NEWS_ERROR */
    const char *error_path;   /* the folder that it is about, or NULL */

    struct host host;
    struct client client;
    struct seeker seeker;
    struct socket_name connected_to;
    int64_t paused_at;
    uint32_t news;
};

/* Lists the play, which is logged, with this player in seat 0. If it `shares`, it waits for a joiner. */
void together_host(struct together *together, bool shares, int64_t now);
/* Finding a game replaces the play (NEWS_STARTED), so store its run first. SEARCH_LIST never does. */
void together_seek(struct together *together, struct search search);
/* Leaves the game for good, and stops seeking. */
void together_leave(struct together *together);
/* The same for a player who did not choose to go. Their partner holds the seat. */
void together_hang_up(struct together *together);

size_t together_descriptors(const struct together *together, struct pollfd watched[TOGETHER_DESCRIPTORS]);
int64_t together_deadline(const struct together *together);
/* After any wait, saying whether one of its descriptors was ready; and after ticks. Returns enum news. */
uint32_t together_serve(struct together *together, bool ready, int64_t now);

/* As others see it: the far end of --via may have given the player another. */
const struct name *together_name(const struct together *together);
void together_rename(struct together *together, const struct name *name);

/* Whether this process hosts a game that is in that state. */
static inline bool together_hosts(const struct together *together, enum listing_state state)
{
    return together->role == ROLE_HOST && together->host.seats.listing.state == (int32_t)state;
}

/* The rest need a role. */
const struct listing *together_listing(const struct together *together);
int32_t together_seat(const struct together *together);
/* The other seat is another process's, or open to one. */
bool together_is_shared(const struct together *together);

/* The game is over, but the partner has not got its last ticks yet. If this player leaves, they never will.
 */
bool together_owes_end(const struct together *together);

/* In a shared game, sixty times a second, in place of play_command. True if the caller is to tick the play.
 */
bool together_beat(struct together *together, struct command command);
/* Beats that must pass before the game moves. */
int32_t together_countdown(const struct together *together);
/* After each tick of the play. A joiner's events are taken away, for together_foresee to give out once. */
void together_follow(struct together *together, struct events *events);
/* For a joiner, after each beat and at the end of the game: brings its picture up to date. */
void together_foresee(struct together *together, struct fresh_events *out);
/* What to draw: a joiner's forecast, or else the play's run. It needs no role. */
const struct run *together_picture(const struct together *together);

void together_pause(struct together *together);
/* How long until this player may end the partner's pause; 0 if they may resume now. */
int32_t together_seconds_to_wait(const struct together *together, int64_t now);
/* For how much longer the partner's seat is held; 0 if it is not. */
int32_t together_seconds_held(const struct together *together, int64_t now);
/* Ends this player's pause or wait. Or plays on without a partner who is cut off, or has paused for too long.
 */
void together_resume(struct together *together, int64_t now);

#endif
