/*
 * Limits the logins to a public arcade. A login slot is a lock on one byte of a file that stays empty, so
 * the system frees it however the process ends.
 */
#ifndef APP_LOGIN_SLOTS_H
#define APP_LOGIN_SLOTS_H

#include "store/paths.h"

enum { DEFAULT_PLAYER_LIMIT = 100, MAX_PLAYER_LIMIT = 10000, LOGINS_PER_KEY = 4 };

/* False, with a problem, if players cannot be counted here. Everyone is then let in. */
bool login_slots_open(const struct paths *arcade_paths, struct problems *problems);
/* One of the arcade's slots, and one of a visitor's own, until the process ends. False if none is free. */
bool login_slots_take(int32_t player_limit);
bool login_slots_take_for(uint64_t visitor);
/* Whether that visitor is logged in through another process. */
bool login_slots_is_logged_in(uint64_t visitor);

#endif
