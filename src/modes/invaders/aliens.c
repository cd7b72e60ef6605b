/* What all kinds share: how they are made, paced, shielded and wounded. */
#include "modes/invaders/rules.h"

const struct kind_spec *invaders_kind(const struct invaders *state, int32_t kind)
{
    return &invaders_tuning(state)->kinds[kind];
}

struct actor invaders_actor(const struct invaders *state, enum kind kind, struct vec at, struct vec velocity)
{
    const struct kind_spec *spec = invaders_kind(state, (int32_t)kind);
    return (struct actor){
        .kind = (int32_t)kind, .at = at, .velocity = velocity, .size = spec->size, .hp = spec->hp};
}

fixed invaders_pace(const struct invaders *state, fixed speed)
{
    return scale(speed, invaders_difficulty(state)->speed_percent, 100);
}

fixed invaders_shot_pace(const struct invaders *state, fixed speed)
{
    return scale(speed, invaders_difficulty(state)->shot_percent, 100);
}

int32_t invaders_notice(const struct invaders *state, int32_t ticks)
{
    return scale(ticks, invaders_difficulty(state)->warning_percent, 100);
}

fixed invaders_alien_pace(const struct invaders *state, fixed speed)
{
    const struct invaders_tuning *tuning = invaders_tuning(state);
    return invaders_pace(state, speed + scale(tuning->bolt.speed, state->bolt_ticks, tuning->bolt.ticks));
}

int32_t invaders_wait(struct invaders *state, struct wait wait)
{
    const int32_t ticks = random_between(&state->game.random, wait.shortest, wait.longest);
    return scale(ticks, invaders_difficulty(state)->wait_percent, 100);
}

void invaders_enlist(struct invaders *state, enum kind kind, struct vec at, struct vec velocity)
{
    const struct invaders_tuning *tuning = invaders_tuning(state);
    struct actor alien = invaders_actor(state, kind, at, velocity);
    alien.timer = tuning->course.ceasefire_ticks + invaders_wait(state, tuning->course.first_attack);
    if (kind == KIND_SAUCER || kind == KIND_BOSS)
        state->leader = actor_born(&state->game, alien);
    else
        pool_spawn(POOL(state->aliens), &state->game, alien);
}

int32_t invaders_alien_count(const struct invaders *state)
{
    return pool_count(POOL(state->aliens));
}

bool invaders_is_shielded(const struct invaders *state)
{
    return state->leader.id != 0 && invaders_alien_count(state) > 0;
}

bool invaders_is_wounded(const struct invaders *state, const struct actor *alien)
{
    return 2 * alien->hp <= invaders_kind(state, alien->kind)->hp;
}
