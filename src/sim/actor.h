/* Anything that moves and can be hit. A pool is a plain array of actors, in which id 0 marks a free slot. */
#ifndef SIM_ACTOR_H
#define SIM_ACTOR_H

#include "sim/game.h"

struct actor {
    uint32_t id;
    int32_t kind; /* the mode's own enum */
    struct vec at, velocity;
    struct vec size; /* of the hitbox */
    int32_t hp;
    int32_t age;     /* ticks, counted by actor_move */
    int32_t flash;   /* ticks left of the white flash after a hit */
    int32_t grace;   /* ticks left in which it cannot be hurt */
    int32_t heading; /* degrees, of one that steers */
    int32_t timer;   /* the mode's own */
};

/* Loops over the living actors of an array. */
/* NOLINTBEGIN(bugprone-macro-parentheses): a declaration cannot be put in them */
#define EACH_LIVING(type, name, pool)                                     \
    for (type *name = (pool); (name) < (pool) + COUNT_OF(pool); (name)++) \
        if ((name)->id != 0)
/* NOLINTEND(bugprone-macro-parentheses) */
#define EACH_ACTOR(name, pool) EACH_LIVING(struct actor, name, pool)
#define EACH_CONST_ACTOR(name, pool) EACH_LIVING(const struct actor, name, pool)

/* An array as the two arguments that the functions below take. */
#define POOL(array) (array), COUNT_OF(array)

static inline struct box actor_box(const struct actor *actor)
{
    return (struct box){actor->at, actor->size};
}

static inline bool actor_touches(const struct actor *a, const struct actor *b)
{
    return a->id != 0 && b->id != 0 && box_overlaps(actor_box(a), actor_box(b));
}

static inline void actor_remove(struct actor *actor)
{
    actor->id = 0;
}

/* `actor` with an id that this game has not used. */
struct actor actor_born(struct game *game, struct actor actor);

/* One tick: moves by the velocity, ages, and counts flash and grace down. */
static inline void actor_move(struct actor *actor)
{
    actor->at = vec_add(actor->at, actor->velocity);
    actor->age++;
    actor->flash -= actor->flash > 0;
    actor->grace -= actor->grace > 0;
}

/* Takes hit points, down to 0, and starts the flash and the grace. False, and no harm, during grace. */
bool actor_hurt(struct actor *actor, int32_t damage, int32_t grace_ticks);

/*
 * Removes an enemy that has been killed, and returns true. In a guess it returns false, and the enemy is not
 * to explode yet: it moves to the pool `struck`, which the rules ignore, and is drawn there, still and white.
 */
bool actor_kill(struct actor *actor, const struct game *game, struct actor *struck, size_t capacity);

/* Puts `actor` in a free slot with a new id. NULL when the pool is full. */
struct actor *pool_spawn(struct actor *pool, size_t capacity, struct game *game, struct actor actor);
/* The same for a shot: if there is room for it, also adds that event where it starts. */
void pool_launch(struct actor *pool, size_t capacity, struct game *game, struct actor shot,
                 struct events *events, int32_t kind);
int32_t pool_count(const struct actor *pool, size_t capacity);
void pool_clear(struct actor *pool, size_t capacity);
/* Moves every actor, and removes those that are then wholly outside `bounds`. */
void pool_fly(struct actor *pool, size_t capacity, struct box bounds);
/* The first that touches `other`, or NULL. */
struct actor *pool_touching(struct actor *pool, size_t capacity, const struct actor *other);
/* NULL when the pool is empty. */
const struct actor *pool_nearest(const struct actor *pool, size_t capacity, struct vec to);

/* Call once a tick. True when `wanted` and the last use is `period` ticks past; the first use is at once. */
bool cooldown_use(int32_t *ticks_left, bool wanted, int32_t period);

#endif
