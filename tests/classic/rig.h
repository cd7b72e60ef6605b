/* A game of classic that a test can reach into. */
#ifndef CLASSIC_RIG_H
#define CLASSIC_RIG_H

#include "modes/classic/views.h"
#include "support/check.h"
#include "support/games.h"

static struct run run;
static struct classic *const classic = (struct classic *)&run.state;

static inline void start_seeded(int32_t wave, enum difficulty difficulty, uint64_t seed)
{
    run_start(&run, &classic_mode, (struct setup){.seed = seed, .difficulty = difficulty, .level = wave});
}

static inline void start(int32_t wave)
{
    start_seeded(wave, DIFFICULTY_NORMAL, 1);
}

static inline struct tally idle(int32_t ticks)
{
    return game_hold(&run, IDLE, ticks);
}

/* Lets time pass with the ship untouchable: nothing overlaps a box that is less than nothing wide. */
static inline struct tally watch(int32_t ticks)
{

    struct tally total = {{0}};
    for (int32_t tick = 0; tick < ticks; tick++) {
        const struct vec size = classic->ship.size;
        classic->ship.size.x = FIXED(-9000);
        const struct tally tally = idle(1);
        classic->ship.size = size;
        for (size_t kind = 0; kind < COUNT_OF(total.of); kind++)
            total.of[kind] += tally.of[kind];
    }
    return total;
}

static inline int32_t aliens_left(void)
{
    return pool_count(POOL(classic->aliens));
}

static inline void keep_only_alien(size_t place)
{
    for (size_t i = 0; i < MAX_ALIENS; i++)
        if (i != place)
            actor_remove(&classic->aliens[i]);
}

static inline void put_on(struct actor *pool, size_t capacity, struct vec at)
{
    assert_non_null(
        pool_spawn(pool, capacity, &classic->game, (struct actor){.at = at, .size = UNITS(9, 9)}));
}

/* Both take one tick. */
static inline struct tally shoot_alien(size_t place)
{
    struct actor *alien = &classic->aliens[place];
    alien->at = box_kept_inside(actor_box(alien), FIELD);
    put_on(POOL(classic->lasers), alien->at);
    return idle(1);
}

static inline struct tally bomb_ship(void)
{
    put_on(POOL(classic->bombs), classic->ship.at);
    return idle(1);
}

#define assert_units(vector, across, down)                   \
    do {                                                     \
        assert_int_equal(fixed_round((vector).x), (across)); \
        assert_int_equal(fixed_round((vector).y), (down));   \
    } while (0)

#endif
