/* The game on screen. It knows no pages: ui/runs.h chooses what to play, and which page opens. */
#ifndef UI_SESSION_H
#define UI_SESSION_H

#include "gfx/stage.h"
#include "profile/profile.h"
#include "ui/cues.h"

enum { OPENING_TICKS = SECONDS(3), HINT_TICKS = SECONDS(10) };

/* A game in progress or paused, and what is on screen with it. */
struct session {
    bool active;
    bool shared; /* with another process, in which case these two apply */
    int32_t seat;
    int32_t countdowns; /* the listing's, when play last resumed here */
    struct play play;
    struct stage stage;
    struct table_id table;
    int32_t rank;             /* in that table, once the game is over; or 0 */
    medal_set medals_to_show; /* the lowest is on screen */
    int32_t medal_ticks;      /* for which it has been */
    int32_t opening_ticks, hint_ticks, saved_ticks, countdown_ticks, toggle_ticks; /* left, of each */
    const char *opening_banner; /* which has been read, and is not shown again */
    char toggle[80];            /* "Music off" */
};

/* For a `play` that has been set up. `replay` is the number under which the profile will keep it. */
void session_open(struct session *session, struct profile *profile, uint64_t replay, bool shared,
                  int32_t seat);
/* Its score so far counts, and unless it ends `for_good` it can be continued. Returns its place, or 0. */
int32_t session_close(struct session *session, struct profile *profile, bool for_good);
/* After a pause: a countdown, or the opening again if no tick has been played. */
void session_resume(struct session *session);
/* One tick, with its picture, its sounds and what is kept of it. False if there was none to take. */
bool session_advance(struct session *session, struct profile *profile, struct cues *cues);
/* Shows a few words in the corner for a moment. */
__attribute__((format(printf, 2, 3))) void session_tell(struct session *session, const char *format, ...);

/* How many of the game's players are at this keyboard. */
static inline int32_t session_players_here(const struct session *session)
{
    return session->shared ? 1 : session->table.players;
}

static inline bool session_is_demo(const struct session *session)
{
    return !session->shared && session->play.seats[0] == SEAT_AUTOPILOT;
}

#endif
