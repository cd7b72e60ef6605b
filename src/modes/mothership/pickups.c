/* Pickups: what earns one, and what each does. */
#include "modes/mothership/rules.h"

void mothership_earn(struct mothership *state, int32_t event, struct vec at, int32_t points,
                     struct events *out)
{
    game_award(&state->game, out, event, at, points);
    state->earned += points;
}

static void release(struct mothership *state)
{
    const struct mothership_pickups *pickups = &mothership_tuning(state)->pickups;
    struct actor pickup = {.velocity = pickups->velocity, .size = pickups->size};
    pickup.kind = mothership_pick(state, mothership_difficulty(state)->pickup_percent);
    pickup.at = VEC(pickups->entry_x,
                    random_between(&state->game.random, pickups->margin, LANDSCAPE_HEIGHT - pickups->margin));
    pool_spawn(POOL(state->pickups), &state->game, pickup);
}

static void collect(struct mothership *state, struct actor *pickup, struct events *out)
{
    events_add(out, EVENT_PICKUP + pickup->kind, state->ship.at);
    actor_remove(pickup);
    if (pickup->kind == PICKUP_HEALTH) {
        state->ship.hp = SHIP_HP;
    } else if (pickup->kind == PICKUP_POWER) {
        state->power_ticks = mothership_tuning(state)->pickups.power_ticks;
    } else {
        state->shockwave_ticks = SHOCKWAVE_TICKS;
        EACH_ACTOR (kamikaze, state->kamikazes)
            mothership_kamikaze_kill(state, kamikaze, out);
    }
}

void mothership_pickups_tick(struct mothership *state, struct events *out)
{
    if (state->power_ticks > 0 && --state->power_ticks == 0)
        events_add(out, EVENT_POWER_END, state->ship.at);

    pool_fly(POOL(state->pickups), LANDSCAPE);
    EACH_ACTOR (pickup, state->pickups)
        if (actor_touches(pickup, &state->ship))
            collect(state, pickup, out);

    const int32_t price = mothership_difficulty(state)->pickup_points;
    const bool game_is_won = state->boss.phase == BOSS_DYING && !mothership_difficulty(state)->endless;
    if (state->earned >= price && !game_is_won) {
        state->earned -= price;
        release(state);
    }
}
