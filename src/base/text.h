/* UTF-8 and number parsing that do not depend on the locale, which over SSH is often missing. */
#ifndef BASE_TEXT_H
#define BASE_TEXT_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* INI files read this as a plain space, so no value can hold one. */
enum { NO_BREAK_SPACE = 0xa0 };

enum { UTF8_MAX = 4, REPLACEMENT_CHARACTER = 0xfffd };

/* Reads one character and steps past it. A bad byte gives REPLACEMENT_CHARACTER; the end gives 0. */
uint32_t utf8_next(const char **text);
/* Writes one character, unterminated, and returns its length. */
size_t utf8_encode(uint32_t character, char out[UTF8_MAX]);

/* False for what a terminal would obey instead of showing: controls, and marks that reorder text. */
bool character_is_printable(uint32_t character);
/* In any script. */
uint32_t character_to_lower(uint32_t character);
/* Copies text with '?' for whatever is not printable, cutting between characters if it must. */
void text_copy_printable(char *out, size_t size, const char *text);

/* Decimal digits and nothing else, at most `limit`. */
bool text_to_unsigned(const char *text, uint64_t limit, uint64_t *out);
/* The same with an optional minus, from `low` to `high`. */
bool text_to_integer(const char *text, int32_t low, int32_t high, int32_t *out);

#endif
