/* How long a game stands before its first tick, and before it goes on from a pause. */
#ifndef PLAY_COUNTDOWN_H
#define PLAY_COUNTDOWN_H

#include "sim/command.h"

enum { OPENING_TICKS = SECONDS(3), COUNTDOWN_TICKS = 72 };

#endif
