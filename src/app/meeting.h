/* Where this process meets others, and how a friend gets there. */
#ifndef APP_MEETING_H
#define APP_MEETING_H

#include "app/options.h"
#include "ui/host.h"

/* Fills in the launch's lobby. False, with a problem, if a folder that the user named cannot serve. */
bool meeting_arrange(struct launch *launch, const struct options *options, struct problems *problems);

#endif
