/* Handing a run to the write queue: its replay, and its record in the list of runs. */
#ifndef PROFILE_REPLAY_STORE_H
#define PROFILE_REPLAY_STORE_H

#include "profile/profile.h"

/* Of a replay that a public arcade keeps, and of its log. That is two hours of play by keys. */
enum { PUBLIC_REPLAY_BYTES = MAX_FILE_SIZE };

/* Without a play, only the record changes. */
void replay_store_add(struct profile *profile, const struct run_record *record, struct origin origin,
                      const struct play *play);
/* Copies a visitor's replay to where anyone can watch it, and where it outlasts the visitor's own files. */
void replay_store_publish(struct profile *profile, const struct run_record *record);

#endif
