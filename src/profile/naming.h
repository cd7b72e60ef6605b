/* Names in a public arcade, where a visitor's is theirs alone. */
#ifndef PROFILE_NAMING_H
#define PROFILE_NAMING_H

#include "profile/profile.h"

/* Whether it could pass for another visitor's. Never, outside a public arcade. */
bool naming_is_taken(const struct profile *profile, const struct name *name);
/* Makes it the player's: for good, or for this visit if that is a guest. Returns why it cannot be, or NULL.
 */
const char *naming_choose(struct profile *profile, struct name name);

#endif
