/*
 * What went wrong with the player's files, as lines of printable text: "path:line: cause". Functions add
 * to a list and print nothing; the caller shows it on screen and on standard error.
 */
#ifndef UTIL_PROBLEMS_H
#define UTIL_PROBLEMS_H

#include <stdbool.h>
#include <stddef.h>

enum { PROBLEM_SIZE = 640, MAX_PROBLEMS = 16 };

struct problem {
    char text[PROBLEM_SIZE];
};

/* Starts zeroed. When there are too many, the last line counts those left out. */
struct problems {
    struct problem list[MAX_PROBLEMS];
    bool name_files[MAX_PROBLEMS]; /* which of them begin with a path */
    size_t count;
    size_t left_out;
};

/* A NULL or empty path, and line 0, are left out of the text. A long path loses its start. */
__attribute__((format(printf, 4, 5))) void problems_add(struct problems *problems, const char *path,
                                                        size_t line, const char *format, ...);

/* False, adding nothing, if the list has that text already; or if it is full. */
bool problems_add_once(struct problems *problems, const char *text);
/* Adds them all to `to`, and empties `from`. */
void problems_move(struct problems *to, struct problems *from);

/* Adds to the end of one text, as far as there is room. */
__attribute__((format(printf, 2, 3))) void problem_append(struct problem *problem, const char *format, ...);
/* Adds word `index` of `count` to a list that reads "a, b or c". */
void problem_append_choice(struct problem *problem, const char *word, size_t index, size_t count);

#endif
