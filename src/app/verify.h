/* --verify: plays replays through, and says in JSON whether each is valid. */
#ifndef APP_VERIFY_H
#define APP_VERIFY_H

#include <stdio.h>

enum { EXIT_NO_VERDICT = 3 };

/* Prints a line for each file that could be checked. Returns the exit status. */
int verify_files(char *const *paths, size_t count, FILE *out);

#endif
