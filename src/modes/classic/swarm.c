#include "modes/classic/swarm.h"

#include "modes/classic/waves.h"

enum { LEG_TICKS = 120, LOWEST_CROSSING = 1660 };
/* A pace. Any faster, and one row after another would herd the ship into the wall. */
enum { FASTEST_DIVE = 120 };
enum { BOMB_SPEED = 11, BOMB_DRIFT = 3, BOMB_WARNING_TICKS = 24, LOWEST_BOMBER = 1000 };

/* The third cycle, and every second one after it, is a mirror image. */
static bool is_mirrored(const struct game *game)
{
    return wave_cycle(game) > 0 && wave_cycle(game) % 2 == 0;
}

static struct vec place_of(const struct classic *classic, const struct actor *alien, int32_t clock)
{
    const struct game *game = &classic->game;
    const struct vec at = wave_of(game)->path(
        (struct path_point){(int32_t)(alien - classic->aliens), clock, wave_cycle(game) > 0});
    return (struct vec){is_mirrored(game) ? FIXED(FIELD_WIDTH) - at.x : at.x, at.y};
}

void swarm_muster(struct classic *classic)
{
    const struct wave *wave = wave_of(&classic->game);
    const struct actor alien = {.kind = (int32_t)wave_species(&classic->game), .size = wave->size};
    for (int32_t place = 0; place < wave->count; place++)
        classic->aliens[place] = actor_born(&classic->game, alien);
    swarm_regroup(classic);
}

void swarm_regroup(struct classic *classic)
{
    classic->swarm = (struct swarm){.clock = 0};
    EACH_ACTOR (alien, classic->aliens) {
        alien->at = place_of(classic, alien, 0);
        alien->velocity = VEC(0, 0);
        alien->timer = 0;
    }
}

struct vec swarm_foresee(const struct classic *classic, const struct actor *alien, int32_t ticks)
{
    if (alien->kind == BEE || classic->act != ACT_ATTACK)
        return vec_add(alien->at, vec_scale(alien->velocity, ticks, 1));
    return place_of(classic, alien, classic->swarm.clock + ticks * wave_pace(&classic->game));
}

static bool any_bee_is_low(const struct classic *classic)
{
    EACH_CONST_ACTOR (bee, classic->aliens)
        if (bee->at.y > FIXED(LOWEST_CROSSING))
            return true;
    return false;
}

/* A dive goes on while a bee is low, as a crossing in the ship's lane could not be dodged. */
static void fly_bees(struct classic *classic)
{
    const struct game *game = &classic->game;
    struct swarm *swarm = &classic->swarm;
    if (swarm->leg_ticks >= LEG_TICKS && !any_bee_is_low(classic)) {
        swarm->leg++;
        swarm->leg_ticks = 0;
    }
    swarm->leg_ticks++;
    struct vec velocity = swarm->leg % 2 == 0
                              ? vec_scale(VEC(9, 12), min_of(wave_pace(game), FASTEST_DIVE), 100)
                              : vec_scale(VEC(15, 0), wave_pace(game), 100);
    /* The twist: they turn back as each dive ends, so a crossing still shows which way the next will go. */
    const bool turned = wave_cycle(game) > 0 && (swarm->leg + 1) / 2 % 2 == 1;
    if (turned != is_mirrored(game))
        velocity.x = -velocity.x;
    EACH_ACTOR (bee, classic->aliens) {
        bee->velocity = velocity;
        bee->at = vec_add(bee->at, velocity);
        bee->at.x = on_ring(bee->at.x, velocity.x > 0 ? -79 : -481, 2000);
        bee->at.y = on_ring(bee->at.y, -40, FIELD_HEIGHT + 80);
    }
}

static void follow_paths(struct classic *classic)
{
    enum { LONGEST_STEP = FIXED(100) }; /* anything more is a jump to the other end of a ring */
    classic->swarm.clock += wave_pace(&classic->game);
    EACH_ACTOR (alien, classic->aliens) {
        const struct vec next = place_of(classic, alien, classic->swarm.clock);
        const struct vec step = vec_sub(next, alien->at);
        if (magnitude(step.x) + magnitude(step.y) < LONGEST_STEP)
            alien->velocity = step;
        alien->at = next;
    }
}

/* Only from in plain sight, and from high enough to leave time to dodge. */
static bool can_bomb(const struct actor *alien)
{
    return alien->at.x > 0 && alien->at.x < FIXED(FIELD_WIDTH) && alien->at.y > 0 &&
           alien->at.y < FIXED(LOWEST_BOMBER);
}

/* By turns the alien nearest over the ship, and the one nearest over anywhere. */
static void choose_bomber(struct classic *classic)
{
    struct swarm *swarm = &classic->swarm;
    const fixed x = swarm->bombs_dropped % 2 == 0
                        ? classic->ship.at.x
                        : random_between(&classic->game.random, 0, FIXED(FIELD_WIDTH));
    struct actor *bomber = NULL;
    EACH_ACTOR (alien, classic->aliens)
        if (can_bomb(alien) && alien->timer == 0 &&
            (!bomber || magnitude(alien->at.x - x) < magnitude(bomber->at.x - x)))
            bomber = alien;
    if (!bomber)
        return;
    bomber->timer = BOMB_WARNING_TICKS;
    swarm->bombs_dropped++;
    swarm->bomb_wait = wave_of(&classic->game)->bomb_period * random_between(&classic->game.random, 75, 125);
}

/* A ship that aliens are passing on either side has no room to dodge a bomb as well. */
static bool would_land_among_aliens(const struct classic *classic, const struct actor *bomb)
{
    const int32_t flight = (classic->ship.at.y - bomb->at.y) / bomb->velocity.y;
    const struct box room = {vec_add(bomb->at, vec_scale(bomb->velocity, flight, 1)), UNITS(560, 400)};
    EACH_CONST_ACTOR (alien, classic->aliens)
        if (box_overlaps(room, (struct box){swarm_foresee(classic, alien, flight), alien->size}))
            return true;
    return false;
}

/* A bomb leans towards where the ship is as it is let go, and then keeps its line. */
static void drop_bomb(struct classic *classic, const struct actor *alien, struct events *out)
{
    const fixed speed = scale(FIXED(BOMB_SPEED), wave_pace(&classic->game), 100);
    const fixed most = scale(speed, BOMB_DRIFT, BOMB_SPEED);
    const struct vec from = {alien->at.x, alien->at.y + alien->size.y};
    const struct vec gap = vec_sub(classic->ship.at, from);
    const struct actor bomb = {.at = from,
                               .velocity = {clamp(scale(gap.x, speed, gap.y), -most, most), speed},
                               .size = UNITS(32, 48)};
    if (!would_land_among_aliens(classic, &bomb))
        pool_launch(POOL(classic->bombs), &classic->game, bomb, out, CLASSIC_BOMB);
}

void swarm_attack(struct classic *classic, struct events *out)
{
    if (wave_species(&classic->game) == BEE)
        fly_bees(classic);
    else
        follow_paths(classic);
    if (wave_of(&classic->game)->bomb_period == 0)
        return;
    EACH_ACTOR (alien, classic->aliens)
        if (alien->timer > 0 && --alien->timer == 0 && can_bomb(alien))
            drop_bomb(classic, alien, out);
    classic->swarm.bomb_wait -= wave_pace(&classic->game);
    if (classic->swarm.bomb_wait <= 0)
        choose_bomber(classic);
}
