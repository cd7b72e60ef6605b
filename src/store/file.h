/* Reading a whole file, with limits on its size and on the wait for it. */
#ifndef STORE_FILE_H
#define STORE_FILE_H

#include "store/problems.h"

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

/* A pipe will do if it ends within a few seconds. Whatever the result, free `out->data` afterwards. */
enum file_result file_read(const char *path, struct bytes *out, struct problems *problems);

#endif
