/*
 * Replacing a file so that a kill at any point leaves the old one or the new. The new text goes into a draft,
 * FILE.partial, which is synced and renamed. The draft is also what is locked: so writers take turns without
 * a lock file, and the next one clears up after a killed one. Readers need no lock.
 */
#ifndef STORE_UPDATE_H
#define STORE_UPDATE_H

#include "store/file.h"
#include "store/paths.h"

struct update {
    const char *path;
    struct problems *problems;
    char target[PATH_SIZE]; /* the path with links followed */
    char draft[PATH_SIZE + sizeof ".partial"];
    int descriptor;
    bool renamed;
};

/* Makes the folder and takes the lock, with a bounded wait. If true, read the file, and call update_end. */
bool update_begin(struct update *update, const char *path, struct problems *problems);
/* The file keeps its permissions and, where that is allowed, its owner. */
bool update_replace(struct update *update, struct bytes contents);
bool update_remove(struct update *update);
void update_end(struct update *update);

/* Reports that the file cannot be written, and returns false. */
bool update_fail(const struct update *update, const char *cause);

#endif
