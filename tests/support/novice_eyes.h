/* What the novice sees: itself and the terrain at once, and all else late and blurred. In field units. */
#ifndef SUPPORT_NOVICE_EYES_H
#define SUPPORT_NOVICE_EYES_H

#include "sim/run.h"

struct thing {
    const char *kind;
    double x, y, w, h;
    double vx, vy; /* a tick */
    const struct facts *facts;
};

struct things {
    struct thing list[MAX_ENTITIES];
    size_t count;
};

#define EACH_THING(name, things) \
    for (const struct thing *(name) = (things)->list; (name) < (things)->list + (things)->count; (name)++)

struct sight {
    struct thing me;
    struct things others;
    const struct report *now; /* for the HUD and the map */
};

enum { GLANCE_TICKS = 5, GLANCES_KEPT = 6 };

struct eyes {
    int32_t delay;
    struct report glances[GLANCES_KEPT]; /* a ring */
};

void eyes_open(struct eyes *eyes, struct random *random);
/* At every tick, from 0. */
void eyes_watch(struct eyes *eyes, const struct run *run, int32_t tick);
/* At a multiple of GLANCE_TICKS. False if there is no player to be seen. */
bool eyes_look(const struct eyes *eyes, int32_t tick, struct random *random, struct sight *sight);

/* NULL, 0 and false where the fact is not told. A flag is a number. */
const struct fact *fact_find(const struct facts *facts, const char *name);
int32_t fact_number(const struct facts *facts, const char *name);
bool fact_is(const struct facts *facts, const char *name, const char *word);

double chance_between(struct random *random, double low, double high);
double chance_normal(struct random *random, double mean, double deviation);

#endif
