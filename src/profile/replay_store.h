/*
 * Replays on their way to the disk. A replay's number is a hash of its text as first written. So a finished
 * one never changes, and two players who keep one run in one folder make one file.
 */
#ifndef PROFILE_REPLAY_STORE_H
#define PROFILE_REPLAY_STORE_H

#include "profile/profile.h"

/* The largest replay that a public arcade keeps. That is two hours of play by keys. */
enum { PUBLIC_REPLAY_BYTES = MAX_FILE_SIZE };

/* 0 for an empty text. */
uint64_t replay_number(struct bytes text);

/* Writes the record's replay, unless `text` is empty, and then puts the record in the player's list of runs.
 */
void replay_store_add(struct profile *profile, const struct run_record *record, struct bytes text);
/* The same in the arcade's folder, where anyone can watch a visitor's replay even after the visitor is gone.
 */
void replay_store_publish(struct profile *profile, struct run_record record, struct bytes text);
/* Adds to the recording's journal. If that fails, or the file has gone, it sets `journal_failed`. */
void replay_store_append(struct profile *profile, const struct mode *mode, struct bytes text);

/* Where a record's replay is, once all that is on its way has been written. Empty if it has none. */
struct replay_path replay_store_find(struct profile *profile, const struct run_record *record);

#endif
