/*
 * Dodging, for autopilots. A mode lists what could hurt and where it would like to be; the pilot tries
 * holding each direction for a short, a middling and a long while, takes threats to keep their velocity,
 * and returns the keys of the safest move, or among safe moves the one that ends nearest the goal.
 */
#ifndef SIM_PILOT_H
#define SIM_PILOT_H

#include "sim/actor.h"
#include "sim/command.h"

enum { MAX_THREATS = 64 };

struct pilot_view {
    struct box self;
    struct vec speed;  /* as for motion_steer */
    struct box bounds; /* likewise */
    fixed margin;      /* room to keep round the hitbox where there is a choice */
    int32_t horizon;   /* ticks to look ahead */
};

struct pilot {
    struct pilot_view view;
    struct threat {
        struct box box;
        struct vec velocity;
    } threats[MAX_THREATS];
    size_t threat_count;
};

void pilot_begin(struct pilot *pilot, struct pilot_view view);
/* Threats that cannot come within reach before the horizon are dropped at once. */
void pilot_avoid(struct pilot *pilot, struct box box, struct vec velocity);
void pilot_avoid_pool(struct pilot *pilot, const struct actor *pool, size_t capacity);
struct command pilot_steer(const struct pilot *pilot, struct vec goal);

#endif
