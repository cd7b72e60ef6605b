/* The player's ship, its lasers and its lives. */
#include "modes/classic/rules.h"

#include "sim/motion.h"

void classic_ship_place(struct classic *state)
{
    state->ship.at = VEC(FIELD_WIDTH / 2, SHIP_Y);
    state->ship.velocity = VEC(0, 0);
    state->reload = 0;
}

int32_t classic_shield_ticks_left(const struct classic *state)
{
    const uint32_t ticks = (uint32_t)classic_tuning(state)->ship.shield_ticks;
    return state->game.level == 1 && state->game.tick < ticks ? (int32_t)(ticks - state->game.tick) : 0;
}

void classic_ship_tick(struct classic *state, const struct command *command, struct events *out)
{
    const struct classic_tuning *tuning = classic_tuning(state);
    struct actor *ship = &state->ship;
    motion_steer(ship, command, (struct vec){tuning->ship.speed, 0}, SHIP_LANE);
    if (classic_difficulty(state)->lasers_steer)
        EACH_ACTOR (laser, state->lasers)
            laser->velocity.x = ship->velocity.x;
    pool_fly(POOL(state->lasers), FIELD);

    const struct actor laser = {.at = {ship->at.x, ship->at.y - (ship->size.y + tuning->laser.size.y) / 2},
                                .velocity = {0, -tuning->laser.speed},
                                .size = tuning->laser.size};
    if (cooldown_use(&state->reload, command->held[ACTION_FIRE], tuning->laser.reload_ticks))
        pool_launch(POOL(state->lasers), &state->game, laser, out, EVENT_SHOT);
}

void classic_land_lasers(struct classic *state, struct events *out)
{
    EACH_ACTOR (laser, state->lasers) {
        struct actor *alien = pool_touching(POOL(state->aliens), laser);
        if (alien) {
            classic_destroy_alien(state, alien, ALIEN_POINTS, out);
            actor_remove(laser);
        } else if (classic_barrier_is_up(state) && laser->at.y < classic_tuning(state)->course.barrier_y) {
            events_add(out, EVENT_BLOCKED, laser->at);
            actor_remove(laser);
        }
    }
}

/* A life earned while there is no room for it is not kept for later. */
void classic_earn_lives(struct classic *state, struct events *out)
{
    const struct classic_tuning *tuning = classic_tuning(state);
    if (state->game.score / tuning->ship.points_per_life <= state->lives_earned)
        return;
    state->lives_earned++;
    if (state->lives < tuning->ship.most_lives) {
        state->lives++;
        events_add(out, EVENT_EXTRA_LIFE, state->ship.at);
    }
}
