/*
 * Runs that wait to be sent to another machine's tables. Each is a replay in that destination's folder, named
 * by its run, and stays there until the far end has answered for good. So a run survives a crash or a week
 * offline, and one that is kept again takes the place of its earlier self.
 */
#ifndef PROFILE_OUTBOX_H
#define PROFILE_OUTBOX_H

#include "profile/profile.h"

/* Why another machine would not take this run, or NULL. Both ends go by it. */
const char *outbox_objection(const struct play *play);

/* For a run that has ended. It does nothing unless the profile has a destination, and the run is of use
 * there. */
void outbox_add(struct profile *profile, const struct play *play, struct bytes replay);
/* The waiting run with the lowest number above `after`, or 0. */
uint64_t outbox_next(const struct profile *profile, uint64_t after);
/* Empty if it has gone. Free its data. */
struct bytes outbox_read(const struct profile *profile, uint64_t run);
/* Unless the run has been kept again since it was read with this hash. */
void outbox_remove(struct profile *profile, uint64_t run, uint64_t hash);

#endif
