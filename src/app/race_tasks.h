/* What --race, --challenge and --share do before, or in place of, the screen. */
#ifndef APP_RACE_TASKS_H
#define APP_RACE_TASKS_H

#include "app/options.h"
#include "play/rival.h"

/* The rival that the options name, if any. With --headless it is worked out whole. False comes with a
 * problem. */
bool race_task_load(const struct options *options, struct rival *rival, struct problems *problems);
/* Prints the share text of the replay, or of today's best daily run; or else adds a problem. */
void race_task_share(const struct options *options, FILE *out, struct problems *problems);

#endif
