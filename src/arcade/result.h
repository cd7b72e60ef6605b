/*
 * Knowing a copy of a run. Its number, name and date are easily changed, so the hash is of its game, seed,
 * score and length.
 */
#ifndef ARCADE_RESULT_H
#define ARCADE_RESULT_H

#include "play/play.h"
#include "store/paths.h"
#include "store/score_table.h"

uint64_t result_of_play(const struct play *play);
/* From the row's replay; 0 if that cannot be read. */
uint64_t result_of_row(const struct paths *paths, const struct mode *mode, const struct score_entry *row);

#endif
