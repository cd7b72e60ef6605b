/* Bullets, but for a sniper's, fly level at one height over the shooter's feet, so that a jump clears them.
 */
#include "modes/wasteland/rules.h"

struct vec wasteland_gun_of(const struct wasteland *state, const struct actor *shooter)
{
    return (struct vec){shooter->at.x, feet_of(shooter) - wasteland_tuning(state)->gun.muzzle_height};
}

void wasteland_fire(struct wasteland *state, struct events *out)
{
    const struct wasteland_tuning *tuning = wasteland_tuning(state);
    struct hero *hero = &state->hero;
    if (hero->ammo == 0) {
        events_add(out, EVENT_EMPTY, hero->body.at);
        return;
    }
    hero->ammo--;
    pool_spawn(POOL(state->bullets), &state->game,
               (struct actor){.at = wasteland_gun_of(state, &hero->body),
                              .velocity = {hero->facing * tuning->gun.speed, 0},
                              .size = tuning->gun.size});
    events_add(out, EVENT_SHOT, hero->body.at);
}

void wasteland_fire_enemy(struct wasteland *state, const struct actor *enemy, struct vec direction,
                          enum harm harm, struct events *out)
{
    const struct wasteland_difficulty *difficulty = wasteland_difficulty(state);
    const fixed speed = clamp(magnitude(state->hero.body.at.x - enemy->at.x) / difficulty->least_flight,
                              wasteland_tuning(state)->gun.least_enemy_speed, difficulty->bullet_speed);
    pool_spawn(POOL(state->enemy_bullets), &state->game,
               (struct actor){.kind = (int32_t)harm,
                              .at = wasteland_gun_of(state, enemy),
                              .velocity = vec_with_length(direction, speed),
                              .size = wasteland_tuning(state)->gun.enemy_size});
    events_add(out, EVENT_ENEMY_SHOT, enemy->at);
}

/* False once the bullet is spent. */
static bool fly(const struct wasteland *state, struct actor *bullet, fixed range, struct events *out)
{
    actor_move(bullet);
    if (terrain_is_solid(state, terrain_tile(state, bullet->at))) {
        events_add(out, EVENT_RICOCHET, bullet->at);
        return false;
    }
    return bullet->age * magnitude(bullet->velocity.x) <= range;
}

static bool strike_enemy(struct wasteland *state, const struct actor *bullet, struct events *out)
{
    EACH_SOLDIER (soldier, state) {
        if (actor_touches(bullet, &soldier->body)) {
            wasteland_hit_soldier(state, soldier, bullet->at, out);
            return true;
        }
    }
    if (state->boss.body.hp == 0 || !actor_touches(bullet, &state->boss.body))
        return false;
    wasteland_hit_boss(state, bullet->at, out);
    return true;
}

void wasteland_throw_grenade(struct wasteland *state, struct events *out)
{
    const struct wasteland_tuning *tuning = wasteland_tuning(state);
    const struct actor *boss = &state->boss.body;
    const struct actor *hero = &state->hero.body;
    const struct vec size = tuning->grenade.size;
    const struct vec hand = {boss->at.x, boss->at.y - boss->size.y / 2};
    const fixed floor = terrain_floor(state, (struct vec){hero->at.x, feet_of(hero)});
    state->grenade.target = (struct vec){hero->at.x, floor - size.y / 2};
    struct vec velocity = vec_scale(vec_sub(state->grenade.target, hand), 1, tuning->grenade.flight);
    velocity.y -= 4 * tuning->grenade.arc / tuning->grenade.flight;
    state->grenade.body =
        actor_born(&state->game, (struct actor){.at = hand, .velocity = velocity, .size = size});
    events_add(out, EVENT_THROW, hand);
}

static void tick_grenade(struct wasteland *state, struct events *out)
{
    const struct wasteland_tuning *tuning = wasteland_tuning(state);
    struct actor *grenade = &state->grenade.body;
    const struct actor *hero = &state->hero.body;
    actor_move(grenade);
    grenade->velocity.y += 8 * tuning->grenade.arc / (tuning->grenade.flight * (tuning->grenade.flight - 1));
    if (grenade->age >= tuning->grenade.flight) {
        grenade->at = state->grenade.target;
        grenade->velocity = VEC(0, 0);
    }
    if (grenade->age < tuning->grenade.fuse)
        return;
    const struct vec nearest = box_kept_inside((struct box){.centre = grenade->at}, actor_box(hero));
    events_add(out, EVENT_BLAST, grenade->at);
    if (vec_distance(nearest, grenade->at) <= tuning->grenade.blast_radius)
        wasteland_hurt_hero(state, HARM_GRENADE, grenade->at.x, out);
    actor_remove(grenade);
}

static struct box hero_as_target(const struct wasteland *state)
{
    const fixed tuck = state->hero.grounded ? 0 : wasteland_tuning(state)->hero.tuck;
    const struct box body = actor_box(&state->hero.body);
    return box_from_corner(box_top_left(body), (struct vec){body.size.x, body.size.y - tuck});
}

void wasteland_tick_weapons(struct wasteland *state, struct events *out)
{
    const struct wasteland_tuning *tuning = wasteland_tuning(state);
    EACH_ACTOR (bullet, state->bullets) {
        if (!fly(state, bullet, tuning->gun.range, out) || strike_enemy(state, bullet, out))
            actor_remove(bullet);
    }
    EACH_ACTOR (bullet, state->enemy_bullets) {
        if (!fly(state, bullet, tuning->gun.enemy_range, out)) {
            actor_remove(bullet);
        } else if (box_overlaps(actor_box(bullet), hero_as_target(state))) {
            wasteland_hurt_hero(state, (enum harm)bullet->kind, bullet->at.x, out);
            actor_remove(bullet);
        }
    }
    if (state->grenade.body.id != 0)
        tick_grenade(state, out);
}
