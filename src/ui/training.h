/* Training, as the pages start it. Each of these opens the play page, with a countdown. */
#ifndef UI_TRAINING_H
#define UI_TRAINING_H

#include "ui/state.h"

#define RESTART_HINT "Backspace restarts"

/* For a run that the session has just taken over. */
void ui_show_taken_over(struct ui *ui);
/* One of bosses_met, for the UI's mode and its chosen number of players. */
void ui_train(struct ui *ui, const char *boss_id);
/* "Practise the last 10 s". */
void ui_retry(struct ui *ui);
/* The session's practice, from where it began. */
void ui_restart(struct ui *ui);

/* Restarts, and returns true, if the session's run is practice and this is the key that restarts it. */
bool ui_take_restart_key(struct ui *ui, const struct key_event *key);

#endif
