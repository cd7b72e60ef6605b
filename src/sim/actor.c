#include "sim/actor.h"

enum { FLASH_TICKS = 4 };

struct actor actor_born(struct game *game, struct actor actor)
{
    actor.id = ++game->last_id;
    return actor;
}

bool actor_hurt(struct actor *actor, int32_t damage, int32_t grace_ticks)
{
    if (actor->grace > 0)
        return false;
    actor->hp = max_of(0, actor->hp - damage);
    actor->flash = FLASH_TICKS;
    actor->grace = grace_ticks;
    return true;
}

static struct actor *free_slot(struct actor *pool, size_t capacity)
{
    for (size_t i = 0; i < capacity; i++)
        if (pool[i].id == 0)
            return &pool[i];
    return NULL;
}

bool actor_kill(struct actor *actor, const struct game *game, struct actor *struck, size_t capacity)
{
    struct actor *slot = game->guess.on ? free_slot(struck, capacity) : NULL;
    if (slot) {
        *slot = *actor;
        slot->flash = FLASH_TICKS;
    }
    actor_remove(actor);
    return !game->guess.on;
}

struct actor *pool_spawn(struct actor *pool, size_t capacity, struct game *game, struct actor actor)
{
    struct actor *slot = free_slot(pool, capacity);
    if (slot)
        *slot = actor_born(game, actor);
    return slot;
}

void pool_launch(struct actor *pool, size_t capacity, struct game *game, struct actor shot,
                 struct events *events, int32_t kind)
{
    if (pool_spawn(pool, capacity, game, shot))
        events_add(events, kind, shot.at);
}

int32_t pool_count(const struct actor *pool, size_t capacity)
{
    int32_t count = 0;
    for (size_t i = 0; i < capacity; i++)
        count += pool[i].id != 0;
    return count;
}

void pool_clear(struct actor *pool, size_t capacity)
{
    for (size_t i = 0; i < capacity; i++)
        actor_remove(&pool[i]);
}

void pool_fly(struct actor *pool, size_t capacity, struct box bounds)
{
    for (size_t i = 0; i < capacity; i++) {
        if (pool[i].id == 0)
            continue;
        actor_move(&pool[i]);
        if (!box_overlaps(actor_box(&pool[i]), bounds))
            actor_remove(&pool[i]);
    }
}

struct actor *pool_touching(struct actor *pool, size_t capacity, const struct actor *other)
{
    for (size_t i = 0; i < capacity; i++)
        if (actor_touches(&pool[i], other))
            return &pool[i];
    return NULL;
}

const struct actor *pool_nearest(const struct actor *pool, size_t capacity, struct vec to)
{
    const struct actor *nearest = NULL;
    int64_t least = INT64_MAX;
    for (size_t i = 0; i < capacity; i++) {
        if (pool[i].id == 0)
            continue;
        const struct vec gap = vec_sub(pool[i].at, to);
        const int64_t squared = (int64_t)gap.x * gap.x + (int64_t)gap.y * gap.y;
        if (squared < least) {
            least = squared;
            nearest = &pool[i];
        }
    }
    return nearest;
}

bool cooldown_use(int32_t *ticks_left, bool wanted, int32_t period)
{
    *ticks_left -= *ticks_left > 0;
    if (!wanted || *ticks_left > 0)
        return false;
    *ticks_left = period;
    return true;
}
