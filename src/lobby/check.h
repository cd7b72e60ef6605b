/* The check value of a shared game. A replay's leaves out where things are, and can never change. */
#ifndef LOBBY_CHECK_H
#define LOBBY_CHECK_H

#include "play/play.h"

/* Of the replay's check value, and of the place and size of all that the game reports. */
uint32_t check_value(const struct play *play);

#endif
