/* Which alien bombs, when, and at what. */
#include "modes/classic/rules.h"

/* Only from in plain sight, and from high enough to leave time to dodge. */
static bool can_bomb(const struct classic *state, const struct actor *alien)
{
    return alien->at.x > 0 && alien->at.x < FIXED(FIELD_WIDTH) && alien->at.y > 0 &&
           alien->at.y < classic_tuning(state)->bombs.lowest_bomber;
}

/* By turns the alien nearest over the ship, and the one nearest over anywhere. */
static void choose_bomber(struct classic *state)
{
    const struct classic_bombs *bombs = &classic_tuning(state)->bombs;
    struct random *random = &state->game.random;
    struct swarm *swarm = &state->swarm;
    const fixed x =
        swarm->bombs_dropped % 2 == 0 ? state->ship.at.x : random_between(random, 0, FIXED(FIELD_WIDTH));
    struct actor *bomber = NULL;
    EACH_ACTOR (alien, state->aliens)
        if (can_bomb(state, alien) && alien->timer == 0 &&
            (!bomber || magnitude(alien->at.x - x) < magnitude(bomber->at.x - x)))
            bomber = alien;
    if (!bomber)
        return;
    bomber->timer = bombs->warning_ticks;
    swarm->bombs_dropped++;
    swarm->bomb_wait =
        classic_wave(state)->bomb_period *
        random_between(random, FULL_PACE - bombs->spread_percent, FULL_PACE + bombs->spread_percent);
}

/* A ship that aliens are passing on either side has no room to dodge a bomb as well. */
static bool would_land_among_aliens(const struct classic *state, const struct actor *bomb)
{
    const int32_t flight = (state->ship.at.y - bomb->at.y) / bomb->velocity.y;
    const struct box room = {vec_add(bomb->at, vec_scale(bomb->velocity, flight, 1)),
                             classic_tuning(state)->bombs.room};
    EACH_CONST_ACTOR (alien, state->aliens)
        if (box_overlaps(room, (struct box){classic_swarm_foresee(state, alien, flight), alien->size}))
            return true;
    return false;
}

/* A bomb leans towards where the ship is as it is let go, and then keeps its line. */
static void drop(struct classic *state, const struct actor *alien, struct events *out)
{
    const struct classic_bombs *bombs = &classic_tuning(state)->bombs;
    const fixed speed = scale(bombs->speed, classic_pace(state), FULL_PACE);
    const fixed most = scale(speed, bombs->drift, bombs->speed);
    const struct vec from = {alien->at.x, alien->at.y + alien->size.y};
    const struct vec gap = vec_sub(state->ship.at, from);
    const struct actor bomb = {
        .at = from, .velocity = {clamp(scale(gap.x, speed, gap.y), -most, most), speed}, .size = bombs->size};
    if (!would_land_among_aliens(state, &bomb))
        pool_launch(POOL(state->bombs), &state->game, bomb, out, EVENT_BOMB);
}

void classic_drop_bombs(struct classic *state, struct events *out)
{
    if (classic_wave(state)->bomb_period == 0)
        return;
    EACH_ACTOR (alien, state->aliens)
        if (alien->timer > 0 && --alien->timer == 0 && can_bomb(state, alien))
            drop(state, alien, out);
    state->swarm.bomb_wait -= classic_bombing_pace(state);
    if (state->swarm.bomb_wait <= 0)
        choose_bomber(state);
}
