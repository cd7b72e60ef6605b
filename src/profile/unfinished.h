/* Runs that were left part-way: finding them, loading them, and giving them up. */
#ifndef PROFILE_UNFINISHED_H
#define PROFILE_UNFINISHED_H

#include "profile/profile.h"

/* At the start: enters the scores of runs whose process was killed while they were being played. */
void unfinished_recover(struct profile *profile);

/* The latest run of mode number `mode` that can be continued and is not a daily run; or NULL. */
const struct run_record *unfinished_run(const struct profile *profile, size_t mode);
/* The latest daily run that can be, or NULL. One whose table has closed is offered until another is played.
 */
const struct run_record *unfinished_daily(const struct profile *profile, size_t mode);

/* Plays its replay up to the last tick, and leaves `play` following. False comes with a problem. */
bool unfinished_load(struct profile *profile, struct run_record record, struct play *play);
/* The same for the run that ended in a death past the profile's save point. False if it is no longer there.
 */
bool unfinished_load_saved(struct profile *profile, struct play *play);
/* Its score so far still counts. */
void unfinished_give_up(struct profile *profile, struct run_record record);

#endif
