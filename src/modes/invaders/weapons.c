/* Enemy fire: how each kind flies, and the warnings that go before it. */
#include "modes/invaders/rules.h"

struct vec invaders_muzzle(const struct actor *alien)
{
    return (struct vec){alien->at.x, alien->at.y + alien->size.y / 2};
}

void invaders_launch(struct invaders *state, enum kind kind, const struct actor *from, struct vec velocity)
{
    pool_spawn(POOL(state->weapons), &state->game,
               invaders_actor(state, kind, invaders_muzzle(from), velocity));
}

void invaders_lob(struct invaders *state, enum kind kind, const struct actor *from, fixed x, int32_t ticks)
{
    const struct invaders_tuning *tuning = invaders_tuning(state);
    struct actor explosive = invaders_actor(state, kind, invaders_muzzle(from), VEC(0, 0));
    const fixed fall = FIXED(GROUND_Y) - explosive.size.y / 2 - explosive.at.y;
    explosive.velocity =
        (struct vec){(x - explosive.at.x) / ticks, fall / ticks - tuning->gravity * (ticks - 1) / 2};
    explosive.timer = ticks + invaders_kind(state, explosive.kind)->fuse_ticks + tuning->blast_ticks;
    pool_spawn(POOL(state->weapons), &state->game, explosive);
}

static int32_t ticks_to_land(const struct invaders *state, const struct actor *explosive)
{
    return explosive->timer - invaders_kind(state, explosive->kind)->fuse_ticks -
           invaders_tuning(state)->blast_ticks;
}

enum explosive_stage invaders_explosive_stage(const struct invaders *state, const struct actor *weapon)
{
    if (invaders_kind(state, weapon->kind)->blast.x == 0)
        return EXPLOSIVE_NONE;
    if (ticks_to_land(state, weapon) > 0)
        return EXPLOSIVE_FLYING;
    return weapon->timer > invaders_tuning(state)->blast_ticks ? EXPLOSIVE_FUSED : EXPLOSIVE_BURNING;
}

static void fly_explosive(const struct invaders *state, struct actor *explosive, struct events *out)
{
    const struct invaders_tuning *tuning = invaders_tuning(state);
    explosive->velocity.y += tuning->gravity;
    if (--explosive->timer == 0)
        actor_remove(explosive);
    if (ticks_to_land(state, explosive) <= 0)
        explosive->velocity = VEC(0, 0);
    if (explosive->timer != tuning->blast_ticks)
        return;
    explosive->age = 0;
    explosive->size = invaders_kind(state, explosive->kind)->blast;
    explosive->at.y = FIXED(GROUND_Y) - explosive->size.y / 2;
    events_add(out, explosive->kind == KIND_DYNAMITE ? EVENT_BLAST : EVENT_GIANT_BLAST, explosive->at);
}

static void fly(const struct invaders *state, struct actor *weapon, struct events *out)
{
    actor_move(weapon);
    if (invaders_explosive_stage(state, weapon) != EXPLOSIVE_NONE) {
        fly_explosive(state, weapon, out);
    } else if (weapon->at.y > FIXED(GROUND_Y) - weapon->size.y / 4) {
        events_add(out, EVENT_DUD, weapon->at);
        actor_remove(weapon);
    } else if (weapon->kind == KIND_MISSILE) {
        weapon->velocity.y += invaders_tuning(state)->marchers.missile_thrust;
    } else if (weapon->kind == KIND_HOMING) {
        invaders_steer_homing(state, weapon, out);
    }
}

void invaders_fly_weapons(struct invaders *state, struct events *out)
{
    EACH_ACTOR (weapon, state->weapons)
        fly(state, weapon, out);
    const struct actor *hit = pool_touching(POOL(state->weapons), &state->ship);
    if (hit && state->ship.grace == 0)
        invaders_lose_life(state, (enum kind)hit->kind, out);
}

bool invaders_weapon_warning(const struct invaders *state, const struct actor *weapon, struct warning *out)
{
    const enum explosive_stage stage = invaders_explosive_stage(state, weapon);
    if (stage != EXPLOSIVE_FLYING && stage != EXPLOSIVE_FUSED)
        return false;
    const int32_t ticks = stage == EXPLOSIVE_FLYING ? ticks_to_land(state, weapon)
                                                    : weapon->timer - invaders_tuning(state)->blast_ticks;
    *out = (struct warning){weapon->at.x + weapon->velocity.x * ticks,
                            invaders_kind(state, weapon->kind)->blast.x, ticks};
    return true;
}

bool invaders_leader_warning(const struct invaders *state, struct warning *out)
{
    const struct invaders_tuning *tuning = invaders_tuning(state);
    const struct actor *leader = &state->leader;
    if (leader->id == 0 || state->leader_act == LEADER_ROAMING)
        return false;
    const int32_t charge = state->leader_act == LEADER_CHARGING ? leader->timer : 0;
    if (leader->kind == KIND_SAUCER)
        *out = (struct warning){leader->at.x, tuning->saucer.spray_width,
                                charge + tuning->saucer.spray_fall_ticks};
    else
        *out = (struct warning){leader->at.x, invaders_kind(state, KIND_GIANT_BOMB)->blast.x,
                                charge + tuning->boss.fall_ticks};
    return true;
}
