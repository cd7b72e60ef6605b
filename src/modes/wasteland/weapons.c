/* Bullets fly level, at one height over the shooter's feet, so that a jump clears them. */
#include "modes/wasteland/rules.h"

enum { ENEMY_RANGE = VIEW_WIDTH, GRENADE_ARC = FIXED(260) };

/* It starts within the shooter, so that it cannot begin beyond a wall or an enemy. */
static struct actor bullet_from(const struct actor *shooter, int32_t facing, fixed speed, struct vec size)
{
    return (struct actor){.at = {shooter->at.x, feet_of(shooter) - MUZZLE_HEIGHT},
                          .velocity = {facing * speed, 0},
                          .size = size};
}

void wasteland_fire(struct wasteland *world, struct events *out)
{
    struct hero *hero = &world->hero;
    if (hero->ammo == 0) {
        events_add(out, EVENT_EMPTY, hero->body.at);
        return;
    }
    hero->ammo--;
    pool_spawn(POOL(world->bullets), &world->game,
               bullet_from(&hero->body, hero->facing, BULLET_SPEED, VEC(32, 12)));
    events_add(out, EVENT_SHOT, hero->body.at);
}

void wasteland_fire_enemy(struct wasteland *world, const struct actor *enemy, int32_t facing,
                          struct events *out)
{
    pool_spawn(POOL(world->enemy_bullets), &world->game,
               bullet_from(enemy, facing, tuning_of(world)->bullet_speed, VEC(24, 18)));
    events_add(out, EVENT_ENEMY_SHOT, enemy->at);
}

/* False once the bullet is spent. */
static bool fly(const struct wasteland *world, struct actor *bullet, fixed range, struct events *out)
{
    actor_move(bullet);
    if (terrain_is_solid(world, terrain_tile(world, bullet->at))) {
        events_add(out, EVENT_RICOCHET, bullet->at);
        return false;
    }
    return bullet->age * magnitude(bullet->velocity.x) <= range;
}

static bool strike_enemy(struct wasteland *world, const struct actor *bullet, struct events *out)
{
    for (struct soldier *soldier = world->soldiers; soldier < world->soldiers + MAX_SOLDIERS; soldier++) {
        if (actor_touches(bullet, &soldier->body)) {
            wasteland_hit_soldier(world, soldier, bullet->at, out);
            return true;
        }
    }
    if (world->boss.body.hp == 0 || !actor_touches(bullet, &world->boss.body))
        return false;
    wasteland_hit_boss(world, bullet->at, out);
    return true;
}

void wasteland_throw_grenade(struct wasteland *world, struct events *out)
{
    const struct actor *boss = &world->boss.body;
    const struct actor *hero = &world->hero.body;
    const struct vec size = VEC(28, 28);
    const struct vec hand = {boss->at.x, boss->at.y - boss->size.y / 2};
    const fixed floor = terrain_floor(world, (struct vec){hero->at.x, feet_of(hero)});
    world->grenade.target = (struct vec){hero->at.x, floor - size.y / 2};
    struct vec velocity = vec_scale(vec_sub(world->grenade.target, hand), 1, GRENADE_FLIGHT);
    velocity.y -= 4 * GRENADE_ARC / GRENADE_FLIGHT;
    world->grenade.body =
        actor_born(&world->game, (struct actor){.at = hand, .velocity = velocity, .size = size});
    events_add(out, EVENT_THROW, hand);
}

static void tick_grenade(struct wasteland *world, struct events *out)
{
    struct actor *grenade = &world->grenade.body;
    const struct actor *hero = &world->hero.body;
    actor_move(grenade);
    grenade->velocity.y += 8 * GRENADE_ARC / (GRENADE_FLIGHT * (GRENADE_FLIGHT - 1));
    if (grenade->age >= GRENADE_FLIGHT) {
        grenade->at = world->grenade.target;
        grenade->velocity = VEC(0, 0);
    }
    if (grenade->age < GRENADE_FUSE)
        return;
    const struct vec nearest = box_kept_inside((struct box){.centre = grenade->at}, actor_box(hero));
    events_add(out, EVENT_BLAST, grenade->at);
    if (vec_distance(nearest, grenade->at) <= BLAST_RADIUS)
        wasteland_hurt_hero(world, HARM_GRENADE, grenade->at.x, out);
    actor_remove(grenade);
}

void wasteland_tick_weapons(struct wasteland *world, struct events *out)
{
    EACH_ACTOR (bullet, world->bullets) {
        if (!fly(world, bullet, BULLET_RANGE, out) || strike_enemy(world, bullet, out))
            actor_remove(bullet);
    }
    EACH_ACTOR (bullet, world->enemy_bullets) {
        if (!fly(world, bullet, ENEMY_RANGE, out)) {
            actor_remove(bullet);
        } else if (actor_touches(bullet, &world->hero.body)) {
            wasteland_hurt_hero(world, HARM_GUNSHOT, bullet->at.x, out);
            actor_remove(bullet);
        }
    }
    if (world->grenade.body.id != 0)
        tick_grenade(world, out);
}
