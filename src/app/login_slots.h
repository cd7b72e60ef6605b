/*
 * Who is in a public arcade. A process holds its place as a lock on one byte of a file that stays empty, so
 * the system frees it however the process ends.
 */
#ifndef APP_LOGIN_SLOTS_H
#define APP_LOGIN_SLOTS_H

#include "store/paths.h"

enum { USUAL_MOST_PLAYERS = 100, MOST_PLAYERS_EVER = 10000, LOGINS_WITH_ONE_KEY = 4 };

/* False, with a problem, if players cannot be counted here. Then there is a place for everyone. */
bool login_slots_open(const struct paths *arcade_paths, struct problems *problems);
/* Both last as long as the process. False if there is none left. */
bool login_slots_take(int32_t most_players);
bool login_slots_take_for(uint64_t visitor);
/* Whether another process is that visitor's. */
bool login_slots_have(uint64_t visitor);

#endif
