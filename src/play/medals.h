/* Judging a run against its mode's table of medals. */
#ifndef PLAY_MEDALS_H
#define PLAY_MEDALS_H

#include "sim/run.h"

/* Bit N stands for the mode's medal N. */
typedef uint32_t medal_set;

/* Its bronze, silver and gold. */
medal_set medals_metals(const struct mode *mode);
/* Where the run stands by the medal's measure: its points, its whole seconds rounded up, or its progress. */
int32_t medal_measure(const struct medal *medal, const struct run *run, const struct tally *tally);
/*
 * `won`, with those that the run has earned as it stands. A feat is judged from the tally, so it takes one
 * that has counted from the run's first tick.
 */
medal_set medals_judge(medal_set won, const struct run *run, const struct tally *tally, bool whole_tally);

#endif
