/* The save point of a mode that has them, for after a death. */
#ifndef PROFILE_SAVE_POINT_H
#define PROFILE_SAVE_POINT_H

#include "profile/profile.h"

/* Sets `has_save` and `save`. With no mode there is none. */
void save_point_find(struct profile *profile, const struct mode *mode);
/* After each tick: saves if the rules have reached a new one. True once that is on the disk. */
bool save_point_follow(struct profile *profile, const struct play *play);
/* The one that was found. */
void save_point_discard(struct profile *profile);
/* When a run is over: finds its mode's save, and discards it if it is this run's and the run is won. */
void save_point_settle(struct profile *profile, const struct play *play);

#endif
