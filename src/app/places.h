/*
 * Who is in a public arcade. A process holds its place as a lock on one byte of a file that stays empty, so
 * the system frees it however the process ends.
 */
#ifndef APP_PLACES_H
#define APP_PLACES_H

#include "store/paths.h"

enum { USUAL_MOST_PLAYERS = 100, MOST_PLAYERS_EVER = 10000, LOGINS_WITH_ONE_KEY = 4 };

/* False, with a problem, if players cannot be counted here. Then there is a place for everyone. */
bool places_open(const struct paths *host, struct problems *problems);
/* Both last as long as the process. False if there is none left. */
bool places_take(int32_t most_players);
bool places_take_for(uint64_t visitor);
/* Whether another process is that visitor's. */
bool places_have(uint64_t visitor);

#endif
