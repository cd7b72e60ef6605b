/*
 * Names and entries as values in the scores file. A name has %XX for each byte that INI would misread.
 * An entry is its score, ticks played, date, run, level, outcome, replay and one or two names:
 *     1200 3600 2031-05-04 77 3 lost 78 ship=2 p2.ship=1 heat=4 guests=2 sent=1 "Ann" "Bo"
 * An option, such as heat=4, is left out when it is 0. Version 1 has no level, outcome, replay or second
 * name.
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

/* A name, and a second unless that is empty; then the line's ending. */
void score_line_print_names(const struct name *first, const struct name *second, FILE *out);
/* Reads that, cutting up the text. If `second` is NULL, there can be only one. */
bool score_line_parse_names(struct name *first, struct name *second, char *text);

/* NAME=NUMBER and a blank, or nothing for 0. */
void score_line_print_option(const char *name, uint64_t value, FILE *out);
/* Steps `rest` past that option, if it comes next with a number up to `most`. Otherwise gives 0. */
uint64_t score_line_take_option(char **rest, const char *name, uint64_t most);

/* With the line's ending. */
void score_line_print(const struct score_entry *entry, FILE *out);
/* Returns what is wrong with it, or NULL. `detailed` is false for version 1. */
const char *score_line_parse(struct score_entry *out, const char *text, bool detailed);

/* Such as reef.hard.2, or overdrive.normal-rules2.1.2031-05-04 for a daily run under rules other than 1. */
struct table_name {
    char text[96];
};

struct table_name table_name(struct table_id id, struct mode_list modes);
bool table_name_parse(struct table_id *out, const char *text, struct mode_list modes);

#endif
