/* --scores: the tables of this machine, or of the one that --via names. */
#ifndef APP_SCORE_TASK_H
#define APP_SCORE_TASK_H

#include "app/options.h"

/* If the other machine cannot be reached, it prints the last copy, and adds a problem. */
void score_task_print(const struct options *options, const struct settings *settings,
                      const struct launch *launch, struct problems *problems);

#endif
