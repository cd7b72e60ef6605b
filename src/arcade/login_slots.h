/*
 * Who is in a public arcade. A process holds its slot as a lock on one byte of a file, so the system frees
 * it however the process ends. The file has a record for each slot, which counts only while its writer holds
 * that slot.
 */
#ifndef ARCADE_LOGIN_SLOTS_H
#define ARCADE_LOGIN_SLOTS_H

#include "store/paths.h"
#include "util/name.h"

#include <signal.h>

enum { DEFAULT_PLAYER_LIMIT = 100, MAX_PLAYER_LIMIT = 10000, LOGINS_PER_KEY = 4 };
/* How the admin's commands ask a visitor's process to keep its run and leave. */
enum { SIGNAL_DISMISSED = SIGUSR1 };

struct login {
    int64_t process, since;
    uint64_t visitor;         /* 0 for a guest, */
    struct name guest;        /* who may have a name */
    char how[8];              /* "login" or "via" */
    char doing[16], game[16]; /* the second is a mode's id, or empty */
};

/* False, with a problem, if players cannot be counted here. Everyone is then let in. */
bool login_slots_open(const struct paths *arcade_paths, struct problems *problems);
/* One of the arcade's slots, and one of a visitor's own, until the process ends. False if none is free. */
bool login_slots_take(int32_t player_limit, const char *how);
bool login_slots_take_for(uint64_t visitor);
/* Updates this process's record. */
void login_slots_post(const char *doing, const char *game, const struct name *guest);
/* Blanks it, since it would stay in the file until the slot is next taken. */
void login_slots_leave(void);

/* Whether another process is that visitor's. */
bool login_slots_is_logged_in(uint64_t visitor);
/* Steps `slot`, which starts at 0, past the next that another process holds. False if there is none. */
bool login_slots_next(int32_t *slot, struct login *out);
/* With this process, if it has a slot. */
int32_t login_slots_count(void);

/*
 * Ends the visitor's processes, and waits until they have gone. It then holds all of that visitor's slots
 * until this process ends. Returns how many it ended, or -1 if one would not go.
 */
int32_t login_slots_dismiss(uint64_t visitor);

#endif
