/* Chooses the lobby's folder, and the command with which a friend joins. */
#ifndef APP_LOBBY_SETUP_H
#define APP_LOBBY_SETUP_H

#include "app/options.h"
#include "ui/ui.h"

/* Fills in the launch's lobby. False, with a problem, if a folder that the user named cannot be used. */
bool lobby_set_up(struct launch *launch, const struct options *options, struct problems *problems);
/* Moves the lobby to the other end of the launch's link. */
void lobby_use_via(struct launch *launch);

#endif
