/*
 * One process's part in the lobby: it lists its game, or finds another to join or watch, and takes the game
 * over when its host goes. The caller ticks the play; this keeps the other processes in step with it.
 * Nothing here waits. Times are microseconds.
 */
#ifndef LOBBY_TOGETHER_H
#define LOBBY_TOGETHER_H

#include "lobby/client.h"
#include "lobby/host.h"
#include "lobby/survey.h"

enum { TOGETHER_DESCRIPTORS = MAX_PEERS + 3 + VIA_DESCRIPTORS, PARTNER_PAUSE_SECONDS = 30 };

enum role { ROLE_NONE, ROLE_HOST, ROLE_JOINER, ROLE_WATCHER };

enum search_goal {
    SEARCH_NONE,
    SEARCH_LIST,  /* only keep `survey` fresh */
    SEARCH_SEAT,  /* the one that has waited longest */
    SEARCH_WATCH, /* the leading game */
    SEARCH_WATCH_NEXT,
    SEARCH_WATCH_PREVIOUS
};

struct search {
    enum search_goal goal;
    const struct mode *mode; /* or NULL for any */
    uint64_t id;             /* a run to prefer, or 0 */
    int64_t others_from;     /* before this time, only that run matches */
};

/* Starts zeroed; the caller fills in the first five, and may read the next five. */
struct together {
    struct lobby lobby;
    struct via *via; /* the link that it serves, whether or not the lobby is there; or NULL */
    struct mode_list modes;
    struct play *play;
    struct name name;
    int32_t ships[MAX_MODES]; /* for a seat in each game, under its newest rules */

    enum role role;
    struct search search;
    struct survey survey;
    char error[PROBLEM_SIZE]; /* with NEWS_ERROR */
    const char *error_path;   /* the folder that it is about, or NULL */

    struct host host;
    struct client client;
    struct socket_name connected_to, blocked[8];
    size_t blocked_count;
    int64_t paused_at;
    uint32_t news;
};

/* Lists the play, which is logged, with this player in seat 0. If it `shares`, it waits for a joiner. */
void together_host(struct together *together, bool shares, int64_t now);
/* Finding a game replaces the play (NEWS_STARTED), so store its run first. SEARCH_LIST never does. */
void together_seek(struct together *together, struct search search);
/* Leaves the game, and stops seeking. */
void together_leave(struct together *together);

size_t together_descriptors(const struct together *together, struct pollfd watched[TOGETHER_DESCRIPTORS]);
int64_t together_deadline(const struct together *together);
/* After any wait, saying whether one of its descriptors was ready; and after ticks. Returns enum news. */
uint32_t together_serve(struct together *together, bool ready, int64_t now);

/* These need a role. */
const struct listing *together_listing(const struct together *together);
int32_t together_seat(const struct together *together);
/* The other seat is another process's, or open to one. */
bool together_is_shared(const struct together *together);
/* In a shared game, once a tick and before it, in place of play_command. */
void together_command(struct together *together, struct command command);

void together_rename(struct together *together, const struct name *name);
void together_pause(struct together *together);
/* How long until this player may end the partner's pause; 0 if they may resume now. */
int32_t together_seconds_to_wait(const struct together *together, int64_t now);
/* Ends this player's pause or wait, or plays on without a partner whose pause has lasted too long. */
void together_resume(struct together *together, int64_t now);

#endif
