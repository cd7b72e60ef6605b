/* The players' shots in flight, and what they meet. */
#include "modes/overdrive/rules/rules.h"

/* Gathered once a tick, since most of each pool is empty. A boss's parts come before its core. */
struct targets {
    struct target {
        struct actor *body;
        struct alien *alien; /* NULL for a piece of the boss */
    } list[MAX_ALIENS + MAX_PARTS + 1];
    size_t count;
};

static void gather(struct overdrive *state, struct targets *targets)
{
    targets->count = 0;
    EACH (struct alien, alien, state->aliens)
        if (alien_is_solid(alien))
            targets->list[targets->count++] = (struct target){&alien->body, alien};
    if (state->boss.core.id == 0 || state->act == ACT_BOSS_DEATH)
        return;
    EACH (struct part, part, state->boss.parts)
        targets->list[targets->count++] = (struct target){&part->body, NULL};
    targets->list[targets->count++] = (struct target){&state->boss.core, NULL};
}

static void guide(const struct overdrive *state, struct shot *shot, const struct targets *targets)
{
    const struct overdrive_tuning *tuning = overdrive_tuning(state);
    fixed least = tuning->gun.guided_sight, wanted = shot->body.velocity.x;
    for (const struct target *target = targets->list; target < targets->list + targets->count; target++) {
        const struct vec gap = vec_sub(target->body->at, shot->body.at);
        if (gap.y < -tuning->gun.speed && magnitude(gap.x) < least && target->body->id != shot->last_hit) {
            least = magnitude(gap.x);
            wanted = scale(gap.x, tuning->gun.speed, -gap.y) + target->body->velocity.x;
        }
    }
    shot->body.velocity.x = approach(shot->body.velocity.x, wanted, tuning->gun.guided_turn[shot->guided]);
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
    const bool stopped_by_shield =
        target->alien && target->alien->guarded && shot->pierces == 0 && shot->body.kind != SHOT_SHARD;
    if (stopped_by_shield)
        events_add(events, EVENT_BLOCKED, at);
    else if (target->alien)
        overdrive_hurt_alien(state, target->alien, shot->body.hp, shot->player, events);
    else
        overdrive_hurt_boss(state, target->body, shot->body.hp, at, events);
    if (shot->ricochets > 0)
        overdrive_throw_shard(state, shot->player, shot->body.at, id, shot->ricochets - 1);
    shot->ricochets = 0;
    shot->last_hit = id;
    if (shot->pierces-- == 0 || target->body == &state->boss.core)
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

void overdrive_move_shots(struct overdrive *state, struct events *events)
{
    struct targets targets;
    gather(state, &targets);
    EACH (struct shot, shot, state->shots) {
        if (shot->guided > 0)
            guide(state, shot, &targets);
        actor_move(&shot->body);
        const fixed reach =
            overdrive_tuning(state)->gun.reach[state->ships[shot->player].upgrades[UPGRADE_PIERCE]];
        const struct box box = {shot->body.at, {shot->body.size.x + 2 * reach, shot->body.size.y}};
        if (!box_overlaps(box, FIELD)) {
            actor_remove(&shot->body);
            continue;
        }
        for (const struct target *target = targets.list; target < targets.list + targets.count; target++) {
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
