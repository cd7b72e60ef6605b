/* The last copy of another machine's tables, and the replays fetched from there. The profile has its paths.
 */
#ifndef PROFILE_FAR_COPY_H
#define PROFILE_FAR_COPY_H

#include "profile/profile.h"

/* Writes the copy, and deletes the replays that none of its rows has. */
void far_copy_keep_tables(struct profile *profile, struct bytes text);
void far_copy_keep_replay(struct profile *profile, const struct run_record *row, struct bytes text);
/* Where that row's replay is, or will be. */
struct replay_path far_copy_path(const struct profile *profile, const struct run_record *row);

#endif
