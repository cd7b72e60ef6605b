/* The player's own best run in a table. */
#ifndef PROFILE_OWN_BEST_H
#define PROFILE_OWN_BEST_H

#include "profile/profile.h"

/* Leaves out the run with the id `other_than`. It may be a recent run that has no row. False if there is
 * none, and `out` then has no score. */
bool own_best_find(const struct profile *profile, struct table_id id, uint64_t other_than,
                   struct run_record *out);

#endif
