/* Starting, pausing and ending the arcade's game: which page opens, and what goes to the records. */
#ifndef UI_SESSION_H
#define UI_SESSION_H

#include "ui/arcade.h"

/* Each of these is of the arcade's mode, ends any other game, and opens the play page. */
void session_start(struct arcade *arcade);
void session_start_demo(struct arcade *arcade);
void session_start_from_save(struct arcade *arcade);
/* For a `session.play` that the caller has set up, after session_abandon: makes it the arcade's game. */
void session_adopt(struct arcade *arcade);
/* Whether the arcade's mode has a game to go back to. */
bool session_is_paused(const struct arcade *arcade);
void session_resume(struct arcade *arcade);
/* Ends the game, if there is one. Its score still counts. */
void session_abandon(struct arcade *arcade);
/* Once the game is over: records it at once, under the name to be offered, in case the player is cut off. */
void session_finish(struct arcade *arcade);

/* Whether the arcade's mode is being practised, from --level. */
bool session_is_practice(const struct arcade *arcade);
/* Looks for the save of the arcade's mode. */
void session_find_save(struct arcade *arcade);
/* After each tick: saves if the rules have reached a new save point. */
void session_keep_checkpoint(struct session *session, struct records *records);
/* What a key would do in the arcade's mode. */
enum action session_action_of(const struct arcade *arcade, keycode key);

static inline bool session_is_demo(const struct session *session)
{
    return session->play.seats[0] == SEAT_AUTOPILOT;
}

#endif
