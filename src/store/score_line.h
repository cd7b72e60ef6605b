/*
 * Names and entries as values in the scores file. A name has %XX for each byte that INI would misread.
 * An entry is its score, ticks played, date, run, level, outcome, replay and one or two names:
 *     1200 3600 2031-05-04 77 3 lost 78 "Ann" "Bo"
 * Version 1 has no level, outcome, replay or second name.
 */
#ifndef STORE_SCORE_LINE_H
#define STORE_SCORE_LINE_H

#include "store/score_table.h"

#include <stdio.h>

void score_line_print_name(const struct name *name, FILE *out);
/* From the text between the quotes. */
struct name score_line_parse_name(const char *text);
/* These two cut up the text. The first is false if it is not in quotes; the second steps `rest` on. */
bool score_line_parse_quoted_name(struct name *out, char *text);
const char *score_line_next_word(char **rest);

/* A whole line: KEY = ENTRY. */
void score_line_print(const char *key, const struct score_entry *entry, FILE *out);
/* Returns what is wrong with it, or NULL. `detailed` is false for version 1. */
const char *score_line_parse(struct score_entry *out, const char *text, bool detailed);

/* MODE.DIFFICULTY.PLAYERS, and for a daily run .YYYY-MM-DD after that. */
struct table_name {
    char text[64];
};

struct table_name table_name(struct table_id id, struct mode_list modes);
bool table_name_parse(struct table_id *out, const char *text, struct mode_list modes);

#endif
