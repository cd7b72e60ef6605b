/* The players' shots in flight, and what they meet. */
#include "modes/overdrive/rules/rules.h"

static void guide(const struct overdrive *state, struct shot *shot, const struct targets *targets)
{
    const struct overdrive_tuning *tuning = overdrive_tuning(state);
    fixed least = tuning->gun.guided_sight, wanted = shot->body.velocity.x;
    EACH_TARGET(target, targets)
    {
        const struct vec gap = vec_sub(target->body->at, shot->body.at);
        if (gap.y < -tuning->gun.speed && magnitude(gap.x) < least && target->body->id != shot->last_hit) {
            least = magnitude(gap.x);
            wanted = scale(gap.x, tuning->gun.speed, -gap.y) + target->body->velocity.x;
        }
    }
    shot->body.velocity.x = approach(shot->body.velocity.x, wanted, tuning->gun.guided_turn[shot->guided]);
}

static const struct weapon *weapon_of(const struct overdrive *state, const struct shot *shot)
{
    return shot->body.kind == SHOT_WEAPON ? &overdrive_tuning(state)->weapons[shot->weapon] : NULL;
}

static void burst(struct overdrive *state, struct shot *rocket, struct events *events)
{
    const struct weapon *weapon = weapon_of(state, rocket);
    const struct shot spent = *rocket;
    actor_remove(&rocket->body);
    events_add(events, EVENT_BLAST, spent.body.at);
    for (int32_t i = 0; i < weapon->shot.stars; i++) {
        struct shot *star =
            overdrive_launch(state, spent.player, spent.weapon, spent.body.at,
                             vec_from_angle(360 * i / weapon->shot.stars, weapon->shot.speed * 2 / 3));
        if (star) {
            star->body.kind = SHOT_STAR;
            star->flak = true;
        }
    }
}

/* False once it is spent. One that homes gives up in the end, or it could circle its prey for ever. */
static bool steer(struct overdrive *state, struct shot *shot, const struct targets *targets,
                  struct events *events)
{
    enum { HOMING_TICKS = 100, STAR_TICKS = 24, BURST_Y = 600 };
    const struct weapon *weapon = weapon_of(state, shot);
    struct actor *body = &shot->body;
    if (shot->guided > 0)
        guide(state, shot, targets);
    /* A slow one would linger under the words between fights. */
    if (weapon && !overdrive_in_combat(state))
        return false;
    if (!weapon)
        return body->kind != SHOT_STAR || body->age < STAR_TICKS;
    if (weapon->shot.stars > 0 && body->at.y < FIXED(BURST_Y)) {
        burst(state, shot, events);
        return true;
    }
    const struct target *prey =
        weapon->shot.turn > 0 ? overdrive_nearest_target(targets, body->at, shot->last_hit) : NULL;
    if (prey)
        body->velocity = turn_towards(body->velocity, vec_sub(prey->body->at, body->at), weapon->shot.speed,
                                      weapon->shot.turn);
    return weapon->shot.turn == 0 || body->age < HOMING_TICKS;
}

static void hit_alien(struct overdrive *state, struct shot *shot, struct alien *alien, struct events *events)
{
    const struct alien before = *alien;
    overdrive_hurt_alien(state, alien, shot->body.hp, shot->player, events);
    if (alien->body.id == before.body.id || before.worthless || shot->body.kind != SHOT_BOLT ||
        !overdrive_hull(state, &state->ships[shot->player])->pays_for_lines)
        return;
    if (shot->kills > 0)
        events_add_points(
            events, EVENT_GOLD, before.body.at,
            overdrive_earn(state, shot->kills * overdrive_tuning(state)->species[before.body.kind].points));
    shot->kills++;
}

static void strike(struct overdrive *state, struct shot *shot, const struct target *target,
                   struct events *events)
{
    if (game_guesses_shot(&state->game, shot->player, shot->body.id)) {
        actor_remove(&shot->body);
        return;
    }
    const uint32_t id = target->body->id;
    const struct vec at = {shot->body.at.x, target->body->at.y + target->body->size.y / 2};
    const struct weapon *weapon = weapon_of(state, shot);
    const bool stopped_by_shield =
        target->alien && target->alien->guarded && shot->pierces == 0 && shot->body.kind < SHOT_SHARD;
    if (stopped_by_shield)
        events_add(events, EVENT_BLOCKED, at);
    else if (target->alien)
        hit_alien(state, shot, target->alien, events);
    else
        overdrive_hurt_boss(state, target->body, shot->body.hp, at, events);
    if (shot->ricochets > 0)
        overdrive_throw_shard(state, shot->player, shot->body.at, id, shot->ricochets - 1);
    shot->ricochets = 0;
    shot->last_hit = id;
    if (weapon)
        overdrive_weapon_blast(state, shot->player, shot->weapon, at, events);
    if (weapon && weapon->shot.stars > 0)
        burst(state, shot, events);
    else if (shot->pierces-- == 0 || target->body == &state->boss.core)
        actor_remove(&shot->body);
}

static void shoot_bombs(struct overdrive *state, struct shot *shot, struct events *events)
{
    EACH (struct bomb, bomb, state->bombs) {
        if (!actor_touches(&bomb->body, &shot->body))
            continue;
        events_add(events, EVENT_FLAK, bomb->body.at);
        overdrive_turn_bomb(state, bomb);
        actor_remove(&shot->body);
    }
}

/* Aliens are drawn larger than their hitboxes, so a shot reaches a little to each side. */
static struct box reach_of(const struct overdrive *state, const struct shot *shot)
{
    const struct ship *ship = &state->ships[shot->player];
    fixed reach = overdrive_tuning(state)->gun.reach[ship->upgrades[UPGRADE_PIERCE]];
    if (shot->body.kind == SHOT_BOLT)
        reach += overdrive_hull(state, ship)->shot_reach;
    return (struct box){shot->body.at, {shot->body.size.x + 2 * reach, shot->body.size.y}};
}

void overdrive_move_shots(struct overdrive *state, const struct targets *targets, struct events *events)
{
    EACH (struct shot, shot, state->shots) {
        const bool flies = steer(state, shot, targets, events);
        actor_move(&shot->body);
        const struct box box = reach_of(state, shot);
        if (!flies || shot->body.id == 0 || !box_overlaps(box, FIELD)) {
            actor_remove(&shot->body);
            continue;
        }
        EACH_TARGET(target, targets)
        {
            if (box_overlaps(box, actor_box(target->body)) && target->body->id != 0 &&
                target->body->id != shot->last_hit && (!target->alien || alien_is_solid(target->alien))) {
                strike(state, shot, target, events);
                break;
            }
        }
        if (shot->flak && !game_guesses(&state->game, shot->player))
            shoot_bombs(state, shot, events);
    }
}
