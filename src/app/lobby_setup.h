/* Where this process meets others, and how a friend gets there. */
#ifndef APP_LOBBY_SETUP_H
#define APP_LOBBY_SETUP_H

#include "app/options.h"
#include "ui/ui.h"

/* Fills in the launch's lobby. False, with a problem, if a folder that the user named cannot serve. */
bool lobby_set_up(struct launch *launch, const struct options *options, struct problems *problems);

#endif
