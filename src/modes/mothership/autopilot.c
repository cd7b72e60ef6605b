/* Lines up on the kamikaze that is most pressing, fetches pickups, and dodges what it cannot shoot. */
#include "modes/mothership/views.h"

#include "sim/pilot.h"

/* Like a person, it takes a moment to read a new kamikaze's course. */
enum { READING_TICKS = 30 };
enum { HORIZON = 36, PASSING_TICKS = 42 /* for which a pickup is level with the ship */ };

static int32_t ticks_to_arrive(const struct actor *ship, const struct actor *other)
{
    return (other->at.x - ship->at.x - (ship->size.x + other->size.x) / 2) / max_of(1, -other->velocity.x);
}

/* Its height when a bullet that is at `x` after `wait` ticks reaches it. */
static fixed height_when_met(const struct mothership *state, const struct actor *kamikaze, fixed x,
                             int32_t wait)
{
    const fixed gap = kamikaze->at.x + wait * kamikaze->velocity.x - x - kamikaze->size.x / 2;
    return kamikaze->at.y +
           kamikaze->velocity.y *
               (wait + max_of(0, gap) / (mothership_tuning(state)->bullet.speed - kamikaze->velocity.x));
}

static bool is_doomed(const struct mothership *state, const struct actor *kamikaze)
{
    int32_t hits = 0;
    EACH_CONST_ACTOR (bullet, state->bullets)
        hits += bullet->at.x < kamikaze->at.x &&
                2 * magnitude(height_when_met(state, kamikaze, bullet->at.x, 0) - bullet->at.y) <
                    kamikaze->size.y;
    return hits >= kamikaze->hp;
}

struct errand {
    fixed y;
    int32_t cost; /* the least is the most pressing */
};

static void weigh_kamikaze(const struct mothership *state, const struct actor *kamikaze, struct errand *best)
{
    const struct actor *ship = &state->ship;
    const fixed muzzle = ship->at.x + ship->size.x;
    const int32_t travel = magnitude(height_when_met(state, kamikaze, muzzle, 0) - ship->at.y) /
                           (mothership_tuning(state)->ship.speed + magnitude(kamikaze->velocity.y));
    const int32_t arrival = ticks_to_arrive(ship, kamikaze);
    const int32_t cost = arrival + 2 * travel;
    if (travel + 8 * kamikaze->hp < arrival && cost < best->cost)
        *best = (struct errand){height_when_met(state, kamikaze, muzzle, travel + 4), cost};
}

static void weigh_pickup(const struct mothership *state, const struct actor *pickup, struct errand *best)
{
    const struct actor *ship = &state->ship;
    const int32_t spare = ticks_to_arrive(ship, pickup) -
                          magnitude(pickup->at.y - ship->at.y) / mothership_tuning(state)->ship.speed;
    const bool wanted = pickup->kind != PICKUP_HEALTH || ship->hp < SHIP_HP;
    if (wanted && spare < 0 && spare > -PASSING_TICKS)
        *best = (struct errand){pickup->at.y, 0};
}

struct command mothership_autopilot(const void *memory, int32_t player)
{
    (void)player;
    const struct mothership *state = memory;
    const struct actor *ship = &state->ship;
    struct pilot pilot;
    pilot_begin(
        &pilot,
        (struct pilot_view){
            actor_box(ship), {0, mothership_tuning(state)->ship.speed}, LANDSCAPE, FIXED(14), HORIZON});
    pilot_avoid_pool(&pilot, POOL(state->enemy_bullets));

    struct errand errand = {FIXED(LANDSCAPE_HEIGHT / 2), INT32_MAX};
    EACH_CONST_ACTOR (kamikaze, state->kamikazes) {
        if (kamikaze->age < READING_TICKS || is_doomed(state, kamikaze))
            continue;
        weigh_kamikaze(state, kamikaze, &errand);
        if (ticks_to_arrive(ship, kamikaze) < HORIZON / 2)
            pilot_avoid(&pilot, actor_box(kamikaze), kamikaze->velocity);
    }
    EACH_CONST_ACTOR (pickup, state->pickups)
        weigh_pickup(state, pickup, &errand);

    /* Near enough is a hit, and spares the ship from jittering. */
    if (magnitude(errand.y - ship->at.y) < FIXED(16))
        errand.y = ship->at.y;
    struct command command = pilot_steer(&pilot, (struct vec){ship->at.x, errand.y});
    command.held[ACTION_FIRE] = state->boss.phase != BOSS_DYING;
    return command;
}
