/*
 * A player's name: printable UTF-8 in any script, at most 12 columns wide. Widths come from the locale;
 * a character that it does not know counts as one column, and never gets a stored name cut short.
 */
#ifndef UTIL_NAME_H
#define UTIL_NAME_H

#include <stdbool.h>
#include <stdint.h>

enum { NAME_COLUMNS = 12, NAME_SIZE = 96 };

struct name {
    char text[NAME_SIZE];
};

/* As much of any text as fits, with '?' for whatever is not printable. */
struct name name_from_text(const char *text);
/* False, changing nothing, if the character is not printable or does not fit, or is a space at the start. */
bool name_append(struct name *name, uint32_t character);
/* Takes off the last character. False if there is none. */
bool name_delete(struct name *name);
int32_t name_width(const struct name *name);

#endif
