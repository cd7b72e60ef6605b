/* The scores file as text. Each table is a section, [MODE.DIFFICULTY.PLAYERS], of `entry` lines. */
#ifndef STORE_SCORES_FORMAT_H
#define STORE_SCORES_FORMAT_H

#include "store/scores.h"

/* Steps through every table of every mode. Start with `id` zeroed. */
bool table_id_next(struct table_id *id, struct mode_list modes);

/* Adds a file's contents to tables fresh from scores_init. False comes with a problem. */
bool scores_parse(struct scores *scores, struct bytes bytes, struct problems *problems);
/*
 * The file for these tables, with the sections of `old` that this build does not know. `old` is empty or has
 * passed scores_parse. Fails only for lack of memory. Whatever the result, free `out->data` afterwards.
 */
bool scores_format(const struct scores *scores, struct bytes old, struct bytes *out);

#endif
