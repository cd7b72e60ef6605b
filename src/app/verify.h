/* --verify: plays replays through, and says in JSON what each comes to. */
#ifndef APP_VERIFY_H
#define APP_VERIFY_H

#include <stdbool.h>
#include <stdio.h>

/* A line for each file. False if any is invalid. */
bool verify_files(char *const *paths, size_t count, FILE *out);

#endif
