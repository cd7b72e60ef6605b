/* Reading the text files that the build compiles, with errors as `file:line: message`. */
#ifndef TOOLS_SOURCE_H
#define TOOLS_SOURCE_H

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

enum { SOURCE_LINE_SIZE = 2048 };

struct source {
    const char *path;
    FILE *file;
    int32_t line_number;
    char line[SOURCE_LINE_SIZE]; /* without its trailing blanks and line ending */
    char *rest;                  /* what source_word has not taken yet */
};

/* Each of these ends the program with status 1 when something is wrong. */
void source_open(struct source *source, const char *path);
/* False, with the file closed, at its end. Skips lines that begin with '#'. */
bool source_next_line(struct source *source);
/* The next blank-separated word of the line. NULL at its end or at a '#' comment. */
char *source_word(struct source *source);
/* The next word, which must be there. `what` names it in the error. */
char *source_required_word(struct source *source, const char *what);
int32_t source_integer(struct source *source, const char *what, int32_t low, int32_t high);
void source_expect_end(struct source *source);

_Noreturn void source_fail(const struct source *source, const char *format, ...)
    __attribute__((format(printf, 2, 3)));

FILE *output_open(const char *path);
void output_close(FILE *file, const char *path);

#endif
