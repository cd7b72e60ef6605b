/*
 * Keeping the run that is being played. While it moves, it is appended to a journal: a replay with no end.
 * Whenever it stops, be it for a pause, it is written as a whole replay, and takes its row.
 *
 * Each of those steps raises the revision of the run's record. A process that finds a higher revision than
 * its own knows that the run has gone on elsewhere, so no lock is needed.
 *
 * All of these do nothing with a play that does not count.
 */
#ifndef PROFILE_RECORDING_H
#define PROFILE_RECORDING_H

#include "profile/profile.h"

/* For a play that is new, or has just been loaded. */
void recording_begin(struct profile *profile, const struct play *play, bool shared, int32_t seat);
/* Why the run may no longer count, or NULL. Ask before recording_resume and recording_keep. */
const char *recording_objection(const struct profile *profile, const struct play *play);
/* As play goes on after a stop: starts a new journal, which claims the run for this process. */
void recording_resume(struct profile *profile, const struct play *play);
/* After each tick. False if the journal has been lost, and recording_resume must start another. */
bool recording_follow(struct profile *profile, const struct play *play);
/*
 * Keeps the run as it stands, under the names that it now has. Returns its place in the table, or 0.
 * `for_good`: a run that is not over is given up, and cannot be continued.
 */
int32_t recording_keep(struct profile *profile, const struct play *play, bool for_good);

/* Keeps a run that is not being played here, and was loaded from this record. */
void recording_keep_loaded(struct profile *profile, const struct play *play, struct run_record record);
/* Enters a run from another machine, and waits for the disk. Returns its place, or 0; or -1, with a problem.
 */
int32_t recording_keep_sent(struct profile *profile, const struct play *play);

#endif
