/* Between the pages and the session: what the menus' choices start, and which page then opens. */
#ifndef UI_RUNS_H
#define UI_RUNS_H

#include "ui/state.h"

/* Each of these is of the UI's mode, puts aside the run that there was, and opens the play page. */
void ui_start_game(struct ui *ui);
void ui_start_demo(struct ui *ui);
void ui_start_practice(struct ui *ui, int32_t level);
void ui_start_daily(struct ui *ui);
/* Another like the last: a daily run, a race, a practice or a shared game, if that was one. */
void ui_start_again(struct ui *ui);
void ui_start_from_save(struct ui *ui);
/* Opens an unfinished run, paused at its last tick. */
void ui_continue(struct ui *ui, struct run_record record);
/* The setup of a new game of the UI's mode, from its menu and the command line. */
struct setup ui_chosen_setup(const struct ui *ui);
struct setup ui_daily_setup(const struct ui *ui);
struct variants ui_variants(const struct ui *ui);
bool ui_has_hangar(const struct ui *ui);
/* The table that a new game of mode number `mode` would go in. */
struct table_id ui_chosen_table(const struct ui *ui, size_t mode);
/* Opens the play page on a run that the session has just taken. */
void ui_show_run(struct ui *ui);

/* Whether the UI's mode has a game to go back to. */
bool ui_is_paused(const struct ui *ui);
/* For both players, if the run is shared. */
void ui_pause(struct ui *ui);
void ui_resume(struct ui *ui);
/* Goes back to the play page, once the session has resumed. */
void ui_show_resumed(struct ui *ui);
/* One tick, with all that follows from it, up to the results. False if there was none to take. */
bool ui_advance(struct ui *ui);

/* Of the session's run, in percent. One that is shared with another process is never slowed. */
int32_t ui_run_speed(const struct ui *ui);
/* Whether the UI's mode is being practised, by --level or --rules. */
bool ui_is_practice(const struct ui *ui);
/* Today, unless --daily gave another day. */
int32_t ui_daily_day(const struct ui *ui);
struct hint_source ui_hint_source(const struct ui *ui, int32_t players);
/* Opens How to play. `start_game` is as for page_show_guide. */
void ui_show_guide(struct ui *ui, void (*start_game)(struct ui *ui));
/* What a key would do in the UI's mode. */
enum action ui_action_of(const struct ui *ui, const struct key_event *key);
/* In a pause menu. */
bool ui_key_resumes(const struct ui *ui, const struct key_event *key);

#endif
