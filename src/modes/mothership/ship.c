/* The player's ship: steering, firing and taking damage. */
#include "modes/mothership/rules.h"

#include "sim/motion.h"

void mothership_ship_start(struct mothership *state)
{
    const struct mothership_tuning *tuning = mothership_tuning(state);
    state->ship = actor_born(
        &state->game, (struct actor){.at = tuning->ship.start, .size = tuning->ship.size, .hp = SHIP_HP});
}

void mothership_ship_hurt(struct mothership *state, enum harm harm, int32_t damage)
{
    state->last_harm = harm;
    const int32_t scaled = scale(damage, mothership_difficulty(state)->damage_percent, 100);
    actor_hurt(&state->ship, state->power_ticks > 0 ? scaled / 2 : scaled, 0);
}

static void fire(struct mothership *state, struct events *out)
{
    const struct mothership_tuning *tuning = mothership_tuning(state);
    const struct actor bullet = {.at = vec_add(state->ship.at, tuning->bullet.muzzle),
                                 .velocity = {tuning->bullet.speed, 0},
                                 .size = tuning->bullet.size};
    pool_launch(POOL(state->bullets), &state->game, bullet, out, EVENT_SHOT);
}

void mothership_ship_tick(struct mothership *state, const struct command *command, struct events *out)
{
    const struct mothership_tuning *tuning = mothership_tuning(state);
    motion_steer(&state->ship, command, (struct vec){0, tuning->ship.speed}, LANDSCAPE);
    pool_fly(POOL(state->bullets), LANDSCAPE);
    if (cooldown_use(&state->reload, command->held[ACTION_FIRE], tuning->bullet.reload_ticks))
        fire(state, out);

    pool_fly(POOL(state->enemy_bullets), LANDSCAPE);
    EACH_ACTOR (shot, state->enemy_bullets) {
        if (!actor_touches(shot, &state->ship))
            continue;
        mothership_ship_hurt(state, HARM_PLASMA, tuning->boss.shot_damage);
        events_add(out, EVENT_HURT, shot->at);
        actor_remove(shot);
    }
}
