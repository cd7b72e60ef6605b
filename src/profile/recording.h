/* A run's replay in the data folder: made as it is played, entered in the tables, and taken up again. */
#ifndef PROFILE_RECORDING_H
#define PROFILE_RECORDING_H

#include "profile/profile.h"

/* For a play that is about to go on. `replay` is any number that no other has; `origin` may be zeroed. */
void recording_begin(struct profile *profile, const struct play *play, uint64_t replay, struct origin origin);
/* After each tick, and before save_point_follow: keeps the run every few seconds, and at each save point. */
void recording_follow(struct profile *profile, const struct play *play);
/* Keeps it up to this tick. */
void recording_keep(struct profile *profile, const struct play *play);
/*
 * Keeps it, and enters its score under the run info's names: call it again when they change. Returns its
 * place in the table, or 0. `for_good`: a run that is not over is given up, and not to be continued.
 */
int32_t recording_end(struct profile *profile, const struct play *play, bool for_good);

/* The latest run of mode number `mode` that can be continued, of any day or none if `day` is 0; or NULL. */
const struct run_record *unfinished_find(const struct profile *profile, size_t mode, int32_t day);
/* Plays it up to its last tick, and gives its seats to players. False comes with a problem. */
bool unfinished_take_up(struct profile *profile, struct run_record record, struct play *play,
                        struct terms terms);
/* The same for the replay that ended in a death past this save point. False, and no problem, if there is
 * none. */
bool fallen_take_up(struct profile *profile, const struct save *save, struct play *play, struct terms terms);
/* Its score so far still counts. */
void unfinished_give_up(struct profile *profile, struct run_record record);

/* Where an entry's replay is, once all that is on its way has been written. Empty if it has none. */
struct replay_path profile_replay_path(struct profile *profile, const struct run_record *record);

#endif
