/* Races, as the pages start and show them. */
#ifndef UI_RACING_H
#define UI_RACING_H

#include "ui/state.h"

/*
 * Each of these plays a rival's very setup against it, after asking if a save point is at stake. The first
 * takes the rival. The others return false, with a notice of the cause. `name` may be NULL, for the replay's.
 */
void ui_race(struct ui *ui, struct rival *rival);
bool ui_race_file(struct ui *ui, const char *path, const struct name *name);
bool ui_race_code(struct ui *ui, const char *text);
/* The session's race, from its start. */
void ui_race_again(struct ui *ui);

/* The session's rival; NULL if there is none, or it is the player's own best and that is switched off. */
const struct rival *ui_rival(const struct ui *ui);
/* Once a tick: a slice of the work on the rival and the daily's marks. */
void ui_work_ahead(struct ui *ui);
/* After a tick of the session's run, which stood there before it: tells of a split, or of a mark reached. */
void ui_tell_progress(struct ui *ui, int32_t stages_before, int32_t score_before);

#endif
