/*
 * Where the player's files are. An empty path means "nowhere": the rest of store/ finds nothing to read
 * there, and reports a problem when asked to write.
 */
#ifndef STORE_PATHS_H
#define STORE_PATHS_H

#include "util/problems.h"

#include <stdint.h>

enum { PATH_SIZE = 4096 };

struct paths {
    char config[PATH_SIZE]; /* config.ini */
    char sounds[PATH_SIZE]; /* the folder of replacement sounds */
    /* What the players of one account share. */
    char scores[PATH_SIZE];      /* scores.ini */
    char replays[PATH_SIZE];     /* a folder */
    char roster[PATH_SIZE];      /* visitors.ini */
    char login_slots[PATH_SIZE]; /* players.lock */
    char moderation[PATH_SIZE];  /* moderation.ini */
    char receipts[PATH_SIZE];    /* receipts.ini */
    /* One player's own. */
    char saves[PATH_SIZE];  /* the folder that holds each MODE.ini */
    char career[PATH_SIZE]; /* career.ini */
    char runs[PATH_SIZE];   /* runs.ini */
    char outbox[PATH_SIZE]; /* a folder; only a destination has one */
};

struct replay_path {
    char text[PATH_SIZE + 64];
};

/* Empty for replay 0. */
struct replay_path paths_replay(const struct paths *paths, const char *mode_id, uint64_t replay);

/* A file in a visitor's folder; or the folder, for "". */
struct replay_path paths_visitor(const struct paths *arcade_paths, uint64_t number, const char *name);
/* The arcade's paths, but with settings, replays and all that is one player's own in that folder. */
void paths_of_visitor(struct paths *out, const struct paths *arcade_paths, uint64_t number);
/* What a player keeps of the other machine of --via: a copy of its tables and replays, and the outbox. */
void paths_of_destination(struct paths *out, const struct paths *own, const char *destination);

/*
 * From XDG_CONFIG_HOME and XDG_DATA_HOME, or HOME where they are unset or relative. Touches no file.
 * False, with a problem, if any path is left empty.
 */
bool paths_find(struct paths *out, struct problems *problems);

#endif
