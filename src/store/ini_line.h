/*
 * INI text, a line at a time, with each line's place in it. Lines end in LF, CRLF or CR. A comment starts
 * with ; or # at the start of a line or after a blank, but not inside a value's double quotes. Indentation
 * means nothing. No library does this: editing a value needs its place, and every bad line must be named.
 */
#ifndef STORE_INI_LINE_H
#define STORE_INI_LINE_H

#include "store/file.h"

#include <stdint.h>

enum { INI_TEXT_SIZE = 384 };

enum line_kind {
    LINE_EMPTY, /* or only a comment */
    LINE_SECTION,
    LINE_PAIR,
    LINE_BAD
};

/* Start with it zeroed. */
struct ini_line {
    enum line_kind kind;
    size_t number;
    size_t start, end, next;       /* the line ending lies between the last two */
    size_t value_start, value_end; /* quotes included */
    /* Without quotes, and with each run of blanks as one space. The first two are in lower case. */
    char section[INI_TEXT_SIZE]; /* in force here: "" before the first, "?" after a bad heading */
    char name[INI_TEXT_SIZE];
    char value[INI_TEXT_SIZE];
    const char *fault; /* of a bad line */
};

/* `text` is followed by a NUL, as a document's is. */
bool ini_line_next(struct ini_line *line, struct bytes text);

/* Takes off a matching pair of quotes, if they enclose the whole text. */
void ini_unquote(char *text);

#endif
