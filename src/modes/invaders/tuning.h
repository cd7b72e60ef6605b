/* The figures of each kind, level and difficulty. */
#ifndef INVADERS_TABLES_H
#define INVADERS_TABLES_H

#include "modes/invaders/state.h"

struct kind_spec {
    const char *name;
    struct vec size;
    struct vec blast; /* the size of an explosive once it goes off */
    int32_t hp, points;
    enum sprite_id sprite;
    enum sprite_id wounded_sprite;
};

struct level_spec {
    const char *banner;
    const char *leader_name; /* NULL where there is none */
    const char *defeat;
    void (*muster)(struct invaders *state);
    void (*fight)(struct invaders *state, struct events *out);
    int32_t clearing_ticks;
};

extern const struct kind_spec invaders_kinds[KIND_COUNT];
extern const struct event_kind invaders_events[EVENT_COUNT];

const struct level_spec *invaders_level(const struct invaders *state);

/* An actor of that kind, yet to be given an id. */
struct actor invaders_actor(enum kind kind, struct vec at, struct vec velocity);
/* Down to half its hit points, it looks the worse for it. */
bool invaders_is_wounded(const struct actor *alien);

/* An enemy's speed on normal, adjusted for the difficulty. */
fixed invaders_pace(const struct invaders *state, fixed speed);
/* A random wait between attacks, likewise. */
int32_t invaders_wait(struct invaders *state, int32_t shortest, int32_t longest);

#endif
