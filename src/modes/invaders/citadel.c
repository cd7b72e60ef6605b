/* Level 3: the guards, and the boss that they shield. */
#include "modes/invaders/rules.h"

#include "sim/motion.h"

enum {
    GUARD_SPEED = FIXED(3),
    THROWING_RANGE = FIXED(240),
    THROW_TICKS = 64,
    BOSS_Y = 160,
    SENSING_RANGE = FIXED(190),
    CHARGE_TICKS = 50,
    FIRST_HOMING_TICKS = SECONDS(7)
};

/* Two lanes, in each of which a pair sets off in opposite directions. */
static const struct {
    struct vec at;
    int32_t way;
} posts[] = {{UNITS(160, 356), 1}, {UNITS(1120, 356), -1}, {UNITS(480, 462), -1}, {UNITS(800, 462), 1}};

/* Narrower than the field, to keep the boss's horns in sight. */
static const struct box throne_room = {UNITS(LANDSCAPE_WIDTH / 2, BOSS_Y),
                                       UNITS(LANDSCAPE_WIDTH - 96, LANDSCAPE_HEIGHT)};

/* The boss grows fiercer when its shield falls, and again when it is wounded. */
static const struct temper {
    fixed speed;
    int32_t bomb_wait, homing_wait;
} calm = {FIXED_RATIO(3, 2), 360, 480}, roused = {FIXED_RATIO(5, 2), 170, 240},
  furious = {FIXED(4), 110, 130};

static const struct temper *temper_of(const struct invaders *state)
{
    return invaders_is_shielded(state) ? &calm : invaders_is_wounded(&state->leader) ? &furious : &roused;
}

void invaders_muster_citadel(struct invaders *state)
{
    for (size_t i = 0; i < COUNT_OF(posts); i++)
        invaders_enlist(state, KIND_GUARD, posts[i].at,
                        (struct vec){posts[i].way * invaders_pace(state, GUARD_SPEED), 0});
    const int32_t way = random_sign(&state->game.random);
    invaders_enlist(state, KIND_BOSS, VEC(LANDSCAPE_WIDTH / 2, BOSS_Y), (struct vec){way * calm.speed, 0});
    state->homing_timer = FIRST_HOMING_TICKS;
}

static void patrol(struct invaders *state, struct actor *guard, struct events *out)
{
    actor_move(guard);
    motion_bounce(guard, LANDSCAPE);
    guard->timer -= guard->timer > 0;
    if (guard->timer > 0 || magnitude(guard->at.x - state->ship.at.x) > THROWING_RANGE)
        return;
    const int32_t left = invaders_alien_count(state);
    guard->timer = invaders_wait(state, 70 + 40 * left, 110 + 60 * left);
    invaders_lob(state, KIND_DYNAMITE, guard, state->ship.at.x, THROW_TICKS);
    events_add(out, EVENT_DYNAMITE, guard->at);
}

static void prowl(struct invaders *state, struct events *out)
{
    struct actor *boss = &state->leader;
    boss->velocity.x = sign_of(boss->velocity.x) * invaders_pace(state, temper_of(state)->speed);
    actor_move(boss);
    motion_bounce(boss, throne_room);
    boss->timer -= boss->timer > 0;
    if (boss->timer > 0 || magnitude(boss->at.x - state->ship.at.x) > SENSING_RANGE)
        return;
    boss->step = LEADER_CHARGING;
    boss->timer = CHARGE_TICKS;
    events_add(out, EVENT_GIANT_WARNING, boss->at);
}

static void charge(struct invaders *state, struct events *out)
{
    struct actor *boss = &state->leader;
    /* It hangs still, but keeps its velocity to go on the same way. */
    actor_move(boss);
    boss->at = vec_sub(boss->at, boss->velocity);
    if (--boss->timer > 0)
        return;
    const int32_t wait = temper_of(state)->bomb_wait;
    boss->step = LEADER_ROAMING;
    boss->timer = invaders_wait(state, wait, wait * 3 / 2);
    invaders_lob(state, KIND_GIANT_BOMB, boss, boss->at.x, GIANT_FALL_TICKS);
    events_add(out, EVENT_GIANT_BOMB, boss->at);
}

static void send_homing(struct invaders *state, struct events *out)
{
    if (--state->homing_timer > 0)
        return;
    const int32_t wait = temper_of(state)->homing_wait;
    state->homing_timer = invaders_wait(state, wait, wait * 3 / 2);
    const int32_t side = random_sign(&state->game.random);
    invaders_launch(state, KIND_HOMING, &state->leader, VEC(7 * side, 0));
    events_add(out, EVENT_HOMING, state->leader.at);
}

void invaders_defend_citadel(struct invaders *state, struct events *out)
{
    EACH_ACTOR (guard, state->aliens)
        patrol(state, guard, out);
    if (state->leader.step == LEADER_CHARGING)
        charge(state, out);
    else
        prowl(state, out);
    send_homing(state, out);
}
