/* Enemy fire: how each kind flies, and the warnings that go before it. */
#include "modes/invaders/rules.h"

#include "sim/motion.h"

enum {
    GRAVITY = FIXED_RATIO(1, 5),
    MISSILE_THRUST = FIXED_RATIO(1, 16),
    FUSE_TICKS = 30,
    HOMING_SPEED = FIXED(4),
    HOMING_AGILITY = FIXED_RATIO(1, 6),
    HOMING_BLIND_Y = 540, /* below this it flies straight on, so it can be sidestepped */
    HOMING_LEAST_FALL = FIXED(2),
    SPRAY_FALL_TICKS = 24,
};

struct vec invaders_muzzle(const struct actor *alien)
{
    return (struct vec){alien->at.x, alien->at.y + alien->size.y / 2};
}

void invaders_launch(struct invaders *state, enum kind kind, const struct actor *from, struct vec velocity)
{
    pool_spawn(POOL(state->weapons), &state->game, invaders_actor(kind, invaders_muzzle(from), velocity));
}

void invaders_lob(struct invaders *state, enum kind kind, const struct actor *from, fixed x, int32_t ticks)
{
    struct actor explosive = invaders_actor(kind, invaders_muzzle(from), VEC(0, 0));
    const fixed fall = FIXED(GROUND_Y) - explosive.size.y / 2 - explosive.at.y;
    explosive.velocity = (struct vec){(x - explosive.at.x) / ticks, fall / ticks - GRAVITY * (ticks - 1) / 2};
    explosive.timer = ticks;
    pool_spawn(POOL(state->weapons), &state->game, explosive);
}

static bool is_explosive(const struct actor *weapon)
{
    return invaders_kinds[weapon->kind].blast.x > 0;
}

static int32_t fuse_of(const struct actor *explosive)
{
    return explosive->kind == KIND_DYNAMITE ? FUSE_TICKS : 0;
}

static void fly_explosive(struct actor *explosive, struct events *out)
{
    if (explosive->step == EXPLOSIVE_FLYING)
        explosive->velocity.y += GRAVITY;
    if (--explosive->timer > 0)
        return;
    explosive->velocity = VEC(0, 0);
    if (explosive->step == EXPLOSIVE_BURNING) {
        actor_remove(explosive);
    } else if (explosive->step == EXPLOSIVE_FLYING && fuse_of(explosive) > 0) {
        explosive->step = EXPLOSIVE_FUSED;
        explosive->timer = fuse_of(explosive);
    } else {
        explosive->step = EXPLOSIVE_BURNING;
        explosive->timer = BLAST_TICKS;
        explosive->age = 0;
        explosive->size = invaders_kinds[explosive->kind].blast;
        explosive->at.y = FIXED(GROUND_Y) - explosive->size.y / 2;
        events_add(out, explosive->kind == KIND_DYNAMITE ? EVENT_BLAST : EVENT_GIANT_BLAST, explosive->at);
    }
}

static void home_in(const struct invaders *state, struct actor *homing)
{
    if (homing->at.y < FIXED(HOMING_BLIND_Y))
        motion_chase(homing, state->ship.at, invaders_pace(state, HOMING_SPEED), HOMING_AGILITY);
    else
        homing->velocity.y = max_of(homing->velocity.y, HOMING_LEAST_FALL);
    motion_bounce(homing, LANDSCAPE);
}

static void fly(const struct invaders *state, struct actor *weapon, struct events *out)
{
    actor_move(weapon);
    if (is_explosive(weapon)) {
        fly_explosive(weapon, out);
    } else if (weapon->at.y > FIXED(GROUND_Y) - weapon->size.y / 4) {
        events_add(out, EVENT_DUD, weapon->at);
        actor_remove(weapon);
    } else if (weapon->kind == KIND_MISSILE) {
        weapon->velocity.y += MISSILE_THRUST;
    } else if (weapon->kind == KIND_HOMING) {
        home_in(state, weapon);
    }
}

void invaders_fly_weapons(struct invaders *state, struct events *out)
{
    EACH_ACTOR (weapon, state->weapons)
        fly(state, weapon, out);
    if (state->ship.grace == 0 && pool_touching(POOL(state->weapons), &state->ship))
        invaders_lose_life(state, out);
}

bool invaders_weapon_warning(const struct actor *weapon, struct warning *out)
{
    if (!is_explosive(weapon) || weapon->step == EXPLOSIVE_BURNING)
        return false;
    *out = (struct warning){weapon->at.x + weapon->velocity.x * weapon->timer,
                            invaders_kinds[weapon->kind].blast.x, weapon->timer};
    return true;
}

bool invaders_leader_warning(const struct invaders *state, struct warning *out)
{
    const struct actor *leader = &state->leader;
    if (leader->id == 0 || leader->step == LEADER_ROAMING)
        return false;
    const int32_t charge = leader->step == LEADER_CHARGING ? leader->timer : 0;
    if (leader->kind == KIND_SAUCER)
        *out = (struct warning){leader->at.x, FIXED(SPRAY_WIDTH), charge + SPRAY_FALL_TICKS};
    else
        *out = (struct warning){leader->at.x, invaders_kinds[KIND_GIANT_BOMB].blast.x,
                                charge + GIANT_FALL_TICKS};
    return true;
}
