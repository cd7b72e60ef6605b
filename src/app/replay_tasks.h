/* The file work of --replay, --cast and --record that needs no terminal. Failures are added to `problems`. */
#ifndef APP_REPLAY_TASKS_H
#define APP_REPLAY_TASKS_H

#include "app/options.h"
#include "play/play.h"

/* The replay that --replay names, at its last tick; or NULL. It lasts until the program ends. */
const struct play *replay_task_load(const char *path, struct problems *problems);
/* Whether the files of --record and --cast may be written. It is asked first, so that no run is wasted. */
bool replay_task_check_outputs(const struct options *options, struct problems *problems);
void replay_task_cast(const struct options *options, struct problems *problems);

#endif
