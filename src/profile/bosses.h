/*
 * The bosses that the player has met. For each, a replay leads up to the last meeting, so training needs to
 * know nothing of a game's builds. One player's and a pair's are kept apart.
 */
#ifndef PROFILE_BOSSES_H
#define PROFILE_BOSSES_H

#include "profile/profile.h"

/* A run's meeting with a boss. */
struct meeting {
    const char *name;
    int32_t level;
    struct bookmark place;
};

struct boss_list {
    struct met_boss {
        char id[BOSS_ID_SIZE], name[BOSS_ID_SIZE];
        int32_t level;
    } list[MAX_BOSSES];
    int32_t count;
};

/* In the order of their levels. */
struct boss_list bosses_met(const struct profile *profile, const struct mode *mode, int32_t players);
/* Takes the place of the earlier meeting with that boss. */
void bosses_keep(struct profile *profile, const struct play *play, const struct meeting *meeting);
/* Plays up to the last meeting, and leaves `play` following. False comes with a problem. */
bool bosses_load(struct profile *profile, const struct mode *mode, int32_t players, const char *id,
                 struct play *play);
/* Frees what a guest has in memory. */
void bosses_forget(struct profile *profile);

#endif
