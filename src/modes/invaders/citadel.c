/* Level 3: the guards, and the boss that they shield. */
#include "modes/invaders/rules.h"

#include "sim/motion.h"

/* The boss grows fiercer when its shield falls, and again when it is wounded. */
static const struct temper *temper_of(const struct invaders *state)
{
    const struct invaders_boss *tuning = &invaders_tuning(state)->boss;
    return invaders_is_shielded(state)                  ? &tuning->calm
           : invaders_is_wounded(state, &state->leader) ? &tuning->furious
                                                        : &tuning->roused;
}

void invaders_muster_citadel(struct invaders *state)
{
    const struct invaders_boss *tuning = &invaders_tuning(state)->boss;
    const struct invaders_guards *guards = &invaders_tuning(state)->guards;
    for (size_t i = 0; i < GUARDS; i++)
        invaders_enlist(state, KIND_GUARD, guards->posts[i].at,
                        (struct vec){invaders_pace(state, guards->posts[i].velocity.x), 0});
    const int32_t way = random_sign(&state->game.random);
    invaders_enlist(state, KIND_BOSS, tuning->room.centre, (struct vec){way * tuning->calm.speed, 0});
    state->homing_timer = tuning->first_homing_ticks;
}

static void patrol(struct invaders *state, struct actor *guard, struct events *out)
{
    const struct invaders_guards *guards = &invaders_tuning(state)->guards;
    const fixed usual = magnitude(guards->posts[guard - state->aliens].velocity.x);
    guard->velocity.x = sign_of(guard->velocity.x) * invaders_alien_pace(state, usual);
    actor_move(guard);
    motion_bounce(guard, LANDSCAPE);
    guard->timer -= guard->timer > 0;
    if (guard->timer > 0 || magnitude(guard->at.x - state->ship.at.x) > guards->throwing_range)
        return;
    const int32_t left = invaders_alien_count(state);
    guard->timer = invaders_wait(state, guards->waits[left - 1]);
    invaders_lob(state, KIND_DYNAMITE, guard, state->ship.at.x, invaders_notice(state, guards->throw_ticks));
    events_add(out, EVENT_DYNAMITE, guard->at);
}

static void prowl(struct invaders *state, struct events *out)
{
    const struct invaders_boss *tuning = &invaders_tuning(state)->boss;
    struct actor *boss = &state->leader;
    boss->velocity.x = sign_of(boss->velocity.x) * invaders_pace(state, temper_of(state)->speed);
    actor_move(boss);
    motion_bounce(boss, tuning->room);
    boss->timer -= boss->timer > 0;
    if (boss->timer > 0 || magnitude(boss->at.x - state->ship.at.x) > tuning->sensing_range)
        return;
    state->leader_act = LEADER_CHARGING;
    boss->timer = invaders_notice(state, tuning->charge_ticks);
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
    state->leader_act = LEADER_ROAMING;
    boss->timer = invaders_wait(state, temper_of(state)->bomb_wait);
    invaders_lob(state, KIND_GIANT_BOMB, boss, boss->at.x, invaders_tuning(state)->boss.fall_ticks);
    events_add(out, EVENT_GIANT_BOMB, boss->at);
}

static void send_homing(struct invaders *state, struct events *out)
{
    if (--state->homing_timer > 0)
        return;
    state->homing_timer = invaders_wait(state, temper_of(state)->homing_wait);
    const int32_t side = random_sign(&state->game.random);
    invaders_launch(state, KIND_HOMING, &state->leader,
                    (struct vec){side * invaders_tuning(state)->homing.launch_speed, 0});
    events_add(out, EVENT_HOMING, state->leader.at);
}

void invaders_defend_citadel(struct invaders *state, struct events *out)
{
    EACH_ACTOR (guard, state->aliens)
        patrol(state, guard, out);
    if (state->leader_act == LEADER_CHARGING)
        charge(state, out);
    else
        prowl(state, out);
    send_homing(state, out);
}
