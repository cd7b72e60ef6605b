/* The player's ship: steering, firing and taking damage. */
#include "modes/mothership/rules.h"

#include "sim/motion.h"

enum { RELOAD_TICKS = 10, SHOT_DAMAGE = 12 };

void mothership_ship_start(struct mothership *state)
{
    state->ship =
        actor_born(&state->game,
                   (struct actor){.at = VEC(130, LANDSCAPE_HEIGHT / 2), .size = VEC(112, 56), .hp = SHIP_HP});
}

void mothership_ship_hurt(struct mothership *state, int32_t damage)
{
    const int32_t scaled = scale(damage, mothership_tuning(state)->damage_percent, 100);
    actor_hurt(&state->ship, state->power_ticks > 0 ? scaled / 2 : scaled, 0);
}

static void fire(struct mothership *state, struct events *out)
{
    const struct actor bullet = {
        .at = vec_add(state->ship.at, VEC(84, 0)), .velocity = {BULLET_SPEED, 0}, .size = VEC(56, 14)};
    pool_launch(POOL(state->bullets), &state->game, bullet, out, EVENT_SHOT);
}

void mothership_ship_tick(struct mothership *state, const struct command *command, struct events *out)
{
    motion_steer(&state->ship, command, (struct vec){0, SHIP_SPEED}, LANDSCAPE);
    pool_fly(POOL(state->bullets), LANDSCAPE);
    if (cooldown_use(&state->reload, command->held[ACTION_FIRE], RELOAD_TICKS))
        fire(state, out);

    pool_fly(POOL(state->enemy_bullets), LANDSCAPE);
    EACH_ACTOR (shot, state->enemy_bullets) {
        if (!actor_touches(shot, &state->ship))
            continue;
        mothership_ship_hurt(state, SHOT_DAMAGE);
        events_add(out, EVENT_HURT, shot->at);
        actor_remove(shot);
    }
}
