/* The player's name. In a public arcade, a visitor's is theirs alone. */
#ifndef PROFILE_NAMING_H
#define PROFILE_NAMING_H

#include "profile/profile.h"

/* For a seat at this keyboard: the name to offer, which may be the login name. The second's may be empty. */
struct name naming_offered(const struct profile *profile, int32_t player);
/* The same, but empty unless the player typed or accepted it. Only this goes into replays and the lobby. */
struct name naming_chosen(const struct profile *profile, int32_t player);
/* Whether the player has chosen a name, or has had the chance to at the end of a run before this one. */
bool naming_was_asked(const struct profile *profile, uint64_t run);

/* Makes it the name of a seat at this keyboard. False if it could pass for a visitor's. */
bool naming_sign(struct profile *profile, int32_t player, struct name name);
/* Makes it the player's own: for good, if that is a visitor. Returns why it cannot be, or NULL. */
const char *naming_choose(struct profile *profile, struct name name);
/* The same for a player on another machine, whose `name` becomes the one that they have here. */
const char *naming_admit(struct profile *profile, struct name *name);

/* Reads the admin's rulings again, and takes any new name. True if they have changed. */
bool naming_follow_rulings(struct profile *profile);

#endif
