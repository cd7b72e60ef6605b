/* Starting, pausing and ending the arcade's game: which page opens, and what goes to the records. */
#ifndef UI_ARCADE_RUNS_H
#define UI_ARCADE_RUNS_H

#include "ui/arcade.h"

/*
 * Each of these is of the arcade's mode, and opens the play page. A paused game of the same kind is given up;
 * any other is put aside, to be continued.
 */
void arcade_start_game(struct arcade *arcade);
/* With one seat here, and the other for another process. */
void arcade_start_shared(struct arcade *arcade);
void arcade_start_demo(struct arcade *arcade);
void arcade_start_practice(struct arcade *arcade, int32_t level);
void arcade_start_daily(struct arcade *arcade);
/* Another like the last: a daily run or a practice, if that was one. */
void arcade_start_again(struct arcade *arcade);
void arcade_start_from_save(struct arcade *arcade);
/* Opens an unfinished run, paused at its last tick. */
void arcade_continue(struct arcade *arcade, struct run_note note);
/* For a `session.play` that the caller has set up, after arcade_abandon: makes it the arcade's game. */
void arcade_adopt(struct arcade *arcade);
/* The same for a game that is shared with another process. */
void arcade_adopt_seat(struct arcade *arcade, int32_t seat);

/* Whether the arcade's mode has a game to go back to. */
bool arcade_is_paused(const struct arcade *arcade);
void arcade_resume(struct arcade *arcade);
/* One tick, with all that follows from it, up to the results. False if there was none to take. */
bool arcade_advance(struct arcade *arcade);
/* Puts the game aside, if there is one. Its score so far counts. */
void arcade_abandon(struct arcade *arcade);
/*
 * Once the game is over: records it at once, under the names to be offered, in case the player is cut off.
 * Returns its place in the table, or 0.
 */
int32_t arcade_finish(struct arcade *arcade);
/* Records it again under the name that has been typed, if one has. */
void arcade_keep_name(struct arcade *arcade);

/* Whether the arcade's mode is being practised, from --level. */
bool arcade_is_practice(const struct arcade *arcade);
/* Today, unless --daily gave another day. */
int32_t arcade_daily_day(const struct arcade *arcade);
/* Looks for the save of the arcade's mode. */
void arcade_find_save(struct arcade *arcade);
/* The run of the arcade's mode that Continue would take up, if no game of it is paused; or NULL. */
const struct run_note *arcade_unfinished(const struct arcade *arcade);
/* What a key would do in the arcade's mode. */
enum action arcade_action_of(const struct arcade *arcade, const struct key_event *key);
/* In a pause menu. */
bool arcade_key_resumes(const struct arcade *arcade, const struct key_event *key);

#endif
