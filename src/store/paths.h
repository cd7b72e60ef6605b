/*
 * Where the player's files are. An empty path means "nowhere": the rest of store/ finds nothing to read
 * there, and reports a problem when asked to write.
 */
#ifndef STORE_PATHS_H
#define STORE_PATHS_H

#include "store/problems.h"

enum { PATH_SIZE = 4096 };

struct paths {
    char config[PATH_SIZE]; /* config.ini */
    char scores[PATH_SIZE]; /* scores.ini */
    char saves[PATH_SIZE];  /* the folder that holds each MODE.ini */
    char sounds[PATH_SIZE]; /* the folder of replacement sounds */
};

/*
 * From XDG_CONFIG_HOME and XDG_DATA_HOME, or HOME where they are unset or relative. Touches no file.
 * False, with a problem, if any path is left empty.
 */
bool paths_find(struct paths *out, struct problems *problems);

#endif
