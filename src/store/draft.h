/* The draft of an update (store/file.h): where it goes, its folders, and the lock on it. */
#ifndef STORE_DRAFT_H
#define STORE_DRAFT_H

#include "store/file.h"
#include "util/folders.h"

/* Sets up `update`, and opens its draft under the lock. False comes with a problem. Unlock it regardless. */
bool draft_lock(struct update *update, const char *path, struct problems *problems);
/* Whether the open draft still has its name. */
bool draft_is_held(const struct update *update);
/* `changed`: the folder is synced. */
void draft_unlock(const struct update *update, bool changed);

/* Those that lead to a file, as a draft's are made. False comes with a problem. */
bool draft_make_folders(const char *path, struct problems *problems);

#endif
