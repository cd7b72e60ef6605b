/*
 * What a player has opened and found, in a game that has ships and heats. The career stores the facts:
 * medals, each ship's wins at each heat, and finds. What is open follows from those.
 */
#ifndef PROFILE_UNLOCKS_H
#define PROFILE_UNLOCKS_H

#include "profile/profile.h"

/* All of these are of the mode's newest rules. */

/* The medal that opens a ship, or NULL if it starts open. */
const struct medal *unlocks_feat(const struct mode *mode, int32_t ship);
struct unlocks unlocks_of(const struct profile *profile, const struct mode *mode);
bool unlocks_has_won(const struct profile *profile, const struct mode *mode, int32_t ship, int32_t heat);
/* With any ship; -1 before the first win. */
int32_t unlocks_highest_win(const struct profile *profile, const struct mode *mode);
bool unlocks_has_found(const struct profile *profile, const struct mode *mode, const struct find *find);

/* Whether its heat and its players' ships are open. The daily run's always are. */
bool unlocks_allow(const struct profile *profile, const struct mode *mode, const struct setup *setup);

/* After each tick of a run that counts. True if the career has grown. */
bool unlocks_follow(struct profile *profile, const struct play *play);

#endif
