/* Starting, pausing and ending the UI's game: which page opens, and what goes to the profile. */
#ifndef UI_RUNS_H
#define UI_RUNS_H

#include "ui/state.h"

/*
 * Each of these is of the UI's mode, and opens the play page. A paused game of the same kind is given up;
 * any other is put aside, to be continued.
 */
void ui_start_game(struct ui *ui);
/* With one seat here, and the other for another process. */
void ui_start_shared(struct ui *ui);
void ui_start_demo(struct ui *ui);
void ui_start_practice(struct ui *ui, int32_t level);
void ui_start_daily(struct ui *ui);
/* Another like the last: a daily run or a practice, if that was one. */
void ui_start_again(struct ui *ui);
void ui_start_from_save(struct ui *ui);
/* Opens an unfinished run, paused at its last tick. */
void ui_continue(struct ui *ui, struct run_record record);
/* For a `session.play` that the caller has set up, after ui_abandon: makes it the UI's game. */
void ui_adopt(struct ui *ui);
/* The same for a game that is shared with another process. */
void ui_adopt_seat(struct ui *ui, int32_t seat);

/* Whether the UI's mode has a game to go back to. */
bool ui_is_paused(const struct ui *ui);
void ui_resume(struct ui *ui);
/* One tick, with all that follows from it, up to the results. False if there was none to take. */
bool ui_advance(struct ui *ui);
/* Puts the game aside, if there is one. Its score so far counts. */
void ui_abandon(struct ui *ui);
/* Once the game is over: records it at once, under the names to be offered, in case the player is cut off. */
void ui_finish(struct ui *ui);
/* Records it again under another name. False if that name is taken. */
bool ui_rename_player(struct ui *ui, int32_t player, const struct name *name);

/* Whether the UI's mode is being practised, from --level. */
bool ui_is_practice(const struct ui *ui);
/* Today, unless --daily gave another day. */
int32_t ui_daily_day(const struct ui *ui);
/* Looks for the save of the UI's mode. */
void ui_find_save(struct ui *ui);
/* The run of the UI's mode that Continue would take up, if no game of it is paused; or NULL. */
const struct run_record *ui_unfinished(const struct ui *ui);
/* What a key would do in the UI's mode. */
enum action ui_action_of(const struct ui *ui, const struct key_event *key);
/* In a pause menu. */
bool ui_key_resumes(const struct ui *ui, const struct key_event *key);

#endif
