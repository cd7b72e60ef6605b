/*
 * Names and entries as values in the scores file. A name has %XX for each byte that INI would misread.
 * An entry is its score, ticks played, date, run and name: 1200 3600 2031-05-04 77 "Ann".
 */
#ifndef STORE_SCORE_LINE_H
#define STORE_SCORE_LINE_H

#include "store/score_table.h"

#include <stdio.h>

void score_line_print_name(const struct name *name, FILE *out);
/* From the text between the quotes. */
struct name score_line_parse_name(const char *text);

void score_line_print(const struct score_entry *entry, FILE *out);
/* Returns what is wrong with it, or NULL. */
const char *score_line_parse(struct score_entry *out, const char *text);

#endif
