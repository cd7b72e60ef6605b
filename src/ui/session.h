/* Starting, pausing and ending the arcade's game: which page opens, and what goes to the records. */
#ifndef UI_SESSION_H
#define UI_SESSION_H

#include "ui/arcade.h"

/*
 * Each of these is of the arcade's mode, and opens the play page. A paused game of the same kind is given up;
 * any other is put aside, to be continued.
 */
void session_start(struct arcade *arcade);
/* With one seat here, and the other for another process. */
void session_start_shared(struct arcade *arcade);
void session_start_demo(struct arcade *arcade);
void session_start_practice(struct arcade *arcade, int32_t level);
void session_start_daily(struct arcade *arcade);
/* Another like the last: a daily run or a practice, if that was one. */
void session_start_again(struct arcade *arcade);
void session_start_from_save(struct arcade *arcade);
/* Opens an unfinished run, paused at its last tick. */
void session_continue(struct arcade *arcade, struct run_note note);
/* For a `session.play` that the caller has set up, after session_abandon: makes it the arcade's game. */
void session_adopt(struct arcade *arcade);
/* The same for a game that is shared with another process. */
void session_adopt_seat(struct arcade *arcade, int32_t seat);

/* How many of the game's players are at this keyboard. */
int32_t session_players_here(const struct arcade *arcade);
/* Whether the arcade's mode has a game to go back to. */
bool session_is_paused(const struct arcade *arcade);
void session_resume(struct arcade *arcade);
/* One tick, with all that follows from it, up to the results. False if there was none to take. */
bool session_advance(struct arcade *arcade);
/* Shows a few words in the corner for a moment. */
__attribute__((format(printf, 2, 3))) void session_tell(struct session *session, const char *format, ...);
/* Puts the game aside, if there is one. Its score so far counts. */
void session_abandon(struct arcade *arcade);
/*
 * Once the game is over: records it at once, under the names to be offered, in case the player is cut off.
 * Returns its place in the table, or 0.
 */
int32_t session_finish(struct arcade *arcade);
/* Records it again under the name that has been typed, if one has. */
void session_keep_name(struct arcade *arcade);

/* Whether the arcade's mode is being practised, from --level. */
bool session_is_practice(const struct arcade *arcade);
/* Today, unless --daily gave another day. */
int32_t session_daily_day(const struct arcade *arcade);
/* Looks for the save of the arcade's mode. */
void session_find_save(struct arcade *arcade);
/* The run of the arcade's mode that Continue would take up, if no game of it is paused; or NULL. */
const struct run_note *session_unfinished(const struct arcade *arcade);
/* What a key would do in the arcade's mode. */
enum action session_action_of(const struct arcade *arcade, const struct key_event *key);
/* In a pause menu. */
bool session_key_resumes(const struct arcade *arcade, const struct key_event *key);

static inline bool session_is_demo(const struct session *session)
{
    return !session->shared && session->play.seats[0] == SEAT_AUTOPILOT;
}

#endif
