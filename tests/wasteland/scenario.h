/* Setting a scene in a game of wasteland.  */
#ifndef TESTS_WASTELAND_SCENARIO_H
#define TESTS_WASTELAND_SCENARIO_H

#include "modes/wasteland/views.h"
#include "support/check.h"
#include "support/games.h"

static struct run run;
static struct wasteland *const state = (struct wasteland *)&run.state;
static struct actor *const hero = &((struct wasteland *)&run.state)->hero.body;

static inline void start_room(int32_t room, uint64_t seed)
{
    run_start(&run, &wasteland_mode,
              (struct setup){.seed = seed, .difficulty = DIFFICULTY_NORMAL, .level = room});
}

static inline void dismiss_soldiers(void)
{
    for (size_t i = 0; i < MAX_SOLDIERS; i++)
        actor_remove(&state->soldiers[i].body);
}

static inline void start_alone(int32_t room, uint64_t seed)
{
    start_room(room, seed);
    dismiss_soldiers();
}

static inline void put_hero(struct vec feet)
{
    hero->at = (struct vec){feet.x, feet.y - hero->size.y / 2};
    hero->velocity = VEC(0, 0);
    state->camera = max_of(0, feet.x - FIXED(500));
}

/* Leaves only the room's soldier of that kind, with the hero on the ground so far to its left. */
static inline struct soldier *start_duel(int32_t room, enum soldier_role role, uint64_t seed,
                                         int32_t distance)
{
    struct soldier *found = state->soldiers;
    start_room(room, seed);
    EACH_SOLDIER (soldier, state) {
        if (soldier->role == role)
            found = soldier;
        else
            actor_remove(&soldier->body);
    }
    assert_int_equal(found->role, role);
    const fixed x = found->body.at.x - FIXED(distance);
    put_hero((struct vec){x, terrain_floor(state, (struct vec){x, feet_of(&found->body)})});
    state->camera = max_of(0, x - FIXED(360));
    return found;
}

static inline const struct slab *first_slab(char tile)
{
    const struct room *room = terrain_room(state);
    size_t i = 0;
    while (i + 1 < room->slab_count && room->slabs[i].tile != tile)
        i++;
    assert_int_equal(room->slabs[i].tile, tile);
    return &room->slabs[i];
}

static inline void put_hero_in(char tile)
{
    put_hero(slab_stand(first_slab(tile), VEC(0, 0)));
}

/* The ticks that it took. */
static inline int32_t hold_until(struct command command, enum wasteland_event event)
{
    int32_t ticks = 1;
    while (game_hold(&run, command, 1).of[event] == 0)
        assert_true(++ticks < SECONDS(60));
    return ticks;
}

static inline void start_boss_fight(uint64_t seed)
{
    start_alone(3, seed);
    put_hero((struct vec){state->boss.left + 3 * TILE, state->boss.floor});
    hold_until(IDLE, EVENT_BOSS_WAKES);
}

struct range {
    int32_t least, most;
};

static inline void assert_range_over_seeds(int32_t (*measure)(uint64_t seed), struct range expected)
{
    struct range seen = {INT32_MAX, INT32_MIN};
    for (uint64_t seed = 0; seed < 200; seed++) {
        const int32_t value = measure(seed);
        seen = (struct range){min_of(seen.least, value), max_of(seen.most, value)};
    }
    assert_int_equal(seen.least, expected.least);
    assert_int_equal(seen.most, expected.most);
}

#endif
