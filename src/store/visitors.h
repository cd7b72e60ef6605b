/*
 * A public arcade's visitors on the disk: the roster, and a folder for each, which holds the whole key. All
 * changes are made under the roster's lock. `arcade_paths` are the paths of the account that runs the arcade.
 */
#ifndef STORE_VISITORS_H
#define STORE_VISITORS_H

#include "store/public_key.h"
#include "store/roster.h"

/* Finds the key's visitor, or makes one, in place of another if the roster is full. False comes with a
 * problem. */
bool visitors_admit(struct visitor *out, const struct paths *arcade_paths, const struct public_key *key,
                    int32_t today, presence_check *is_present, struct problems *problems);

/* Whether the key could have been given that number, even if nothing is kept of it now. */
bool visitors_number_fits(uint64_t number, const struct public_key *key);
/* False comes with a problem. */
bool visitors_load(struct roster *out, const struct paths *arcade_paths, struct problems *problems);
/* Deletes their folder and their line. False comes with a problem. */
bool visitors_forget(const struct paths *arcade_paths, uint64_t number, struct problems *problems);

enum claim_result { NAME_GRANTED, NAME_TAKEN, NAME_NOT_WRITTEN };

/* First come, first served. The visitor's earlier name is free again. NAME_NOT_WRITTEN comes with a problem.
 */
enum claim_result visitors_claim_name(const struct paths *arcade_paths, uint64_t number,
                                      const struct name *name, struct problems *problems);
/* Whether anyone but that visitor, who may be 0, has a name like it. */
bool visitors_have_name(const struct paths *arcade_paths, const struct name *name, uint64_t but);

#endif
