/* Reading and replacing whole files, with limits on their size and on the wait for them. */
#ifndef STORE_FILE_H
#define STORE_FILE_H

#include "store/paths.h"

#include <stdio.h>

enum { MAX_FILE_SIZE = 1024 * 1024 };

enum file_result {
    FILE_READ,
    FILE_MISSING, /* not a problem in itself */
    FILE_REFUSED  /* unreadable, too large, damaged or newer: a problem says which */
};

struct bytes {
    char *data;
    size_t size;
};

/* FNV-1a. Released visitors' folders are named by it, so it never changes. */
uint64_t bytes_hash(struct bytes bytes);

/* A pipe will do if it ends within a few seconds. Whatever the result, free `out->data` afterwards. */
enum file_result file_read(const char *path, struct bytes *out, struct problems *problems);

/*
 * A kill at any point of an update leaves the old file or the new. The new text goes into a draft,
 * FILE.partial, which is synced and renamed. The draft is also what is locked: so writers take turns without
 * a lock file, and the next one clears up after a killed one. Readers need no lock.
 */
struct update {
    struct bytes old; /* the file, as read under the lock */
    FILE *out;        /* for what takes its place */

    const char *path;
    struct problems *problems;
    char target[PATH_SIZE]; /* the path with links followed */
    char draft[PATH_SIZE + 32];
    int descriptor;
    struct bytes printed;
};

enum update_outcome { UPDATE_FAILED, UPDATE_NEEDLESS, UPDATE_REPLACE, UPDATE_REMOVE };

/* Makes the folder, takes the lock, with a bounded wait, and reads the file. Call update_end regardless. */
bool update_begin(struct update *update, const char *path, struct problems *problems);
/* The file keeps its permissions and, where that is allowed, its owner. False comes with a problem. */
bool update_end(struct update *update, enum update_outcome outcome);
/* Reports that the file cannot be written, and returns false. */
bool update_fail(const struct update *update, const char *cause);

/* An update that neither reads the old file nor limits the size of the new. */
bool file_replace(const char *path, struct bytes contents, struct problems *problems);
/* Adds to the end of a file that exists, and syncs it. A kill may leave part of it. Sets errno if it fails.
 */
bool file_append(const char *path, struct bytes more);

#endif
