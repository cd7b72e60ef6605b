/* The player's ship, and what its bullets do. */
#include "modes/invaders/rules.h"

#include "sim/motion.h"

void invaders_fly_ship(struct invaders *state, const struct command *command, struct events *out)
{
    const struct invaders_tuning *tuning = invaders_tuning(state);
    motion_steer(&state->ship, command, (struct vec){tuning->ship.speed, 0}, LANDSCAPE);
    if (!cooldown_use(&state->reload, command->held[ACTION_FIRE] || command->held[ACTION_UP],
                      tuning->ship.reload_ticks))
        return;
    const struct vec muzzle = vec_sub(state->ship.at, (struct vec){0, tuning->ship.muzzle_height});
    pool_launch(POOL(state->bullets), &state->game,
                invaders_actor(state, KIND_BULLET, muzzle, (struct vec){0, -tuning->ship.bullet_speed}), out,
                EVENT_SHOT);
}

void invaders_lose_life(struct invaders *state, enum kind cause, struct events *out)
{
    state->harmed_by = cause;
    state->lives--;
    pool_clear(POOL(state->weapons));
    pool_clear(POOL(state->bullets));
    state->leader_act = LEADER_ROAMING;
    state->leader.timer = max_of(state->leader.timer, invaders_tuning(state)->course.leader_recovery_ticks);
    game_freeze(&state->game, out, EVENT_SHIP_LOST, state->ship.at);
}

static void wound(struct invaders *state, struct actor *alien, struct vec at, struct events *out)
{
    const bool was_wounded = invaders_is_wounded(state, alien);
    actor_hurt(alien, 1, 0);
    if (alien != &state->leader)
        state->bolt_ticks = invaders_tuning(state)->bolt.ticks;
    if (alien->hp > 0) {
        events_add(out, EVENT_HIT, at);
        if (invaders_is_wounded(state, alien) && !was_wounded)
            events_add(out, EVENT_CRACK, alien->at);
        return;
    }
    const bool was_shielded = invaders_is_shielded(state);
    game_award(&state->game, out, alien == &state->leader ? EVENT_LEADER_KILL : EVENT_KILL, alien->at,
               invaders_kind(state, alien->kind)->points);
    actor_remove(alien);
    if (was_shielded && !invaders_is_shielded(state))
        events_add(out, EVENT_SHIELD_DOWN, state->leader.at);
}

/* True if the bullet is spent. */
static bool strike(struct invaders *state, const struct actor *bullet, struct events *out)
{
    const struct vec tip = {bullet->at.x, bullet->at.y - bullet->size.y / 2};
    EACH_ACTOR (weapon, state->weapons) {
        if (weapon->kind == KIND_HOMING && actor_touches(weapon, bullet)) {
            events_add(out, EVENT_SHOT_DOWN, weapon->at);
            actor_remove(weapon);
            return true;
        }
    }
    struct actor *alien = pool_touching(POOL(state->aliens), bullet);
    if (alien)
        wound(state, alien, tip, out);
    else if (!actor_touches(&state->leader, bullet))
        return false;
    else if (invaders_is_shielded(state))
        events_add(out, EVENT_DEFLECT, bullet->at);
    else
        wound(state, &state->leader, tip, out);
    return true;
}

void invaders_fly_bullets(struct invaders *state, struct events *out)
{
    pool_fly(POOL(state->bullets), LANDSCAPE);
    EACH_ACTOR (bullet, state->bullets)
        if (strike(state, bullet, out))
            actor_remove(bullet);
}
