/* The good things that fall. A level has only so many, so stalling earns nothing. */
#include "modes/invaders/rules.h"

#include "sim/motion.h"

enum { SHORTEST_WAIT = SECONDS(7), LONGEST_WAIT = SECONDS(13), MARGIN = 140, SWAY = FIXED(2) };

static const enum kind gifts_of_a_level[] = {KIND_BONUS, KIND_LIFE, KIND_BONUS};

static void wind_timer(struct invaders *state)
{
    state->gift_timer = random_between(&state->game.random, SHORTEST_WAIT, LONGEST_WAIT);
}

void invaders_reset_gifts(struct invaders *state)
{
    state->gifts_dropped = 0;
    wind_timer(state);
}

static void release(struct invaders *state)
{
    const enum kind kind = gifts_of_a_level[state->gifts_dropped++];
    const int32_t x = random_between(&state->game.random, MARGIN, LANDSCAPE_WIDTH - MARGIN);
    const int32_t way = random_sign(&state->game.random);
    const struct vec velocity = kind == KIND_BONUS ? VEC(3 * way, 3) : VEC(0, 2);
    pool_spawn(POOL(state->gifts), &state->game, invaders_actor(kind, VEC(x, 0), velocity));
    wind_timer(state);
}

static void collect(struct invaders *state, struct actor *gift, struct events *out)
{
    state->lives += gift->kind == KIND_LIFE;
    game_award(&state->game, out, gift->kind == KIND_LIFE ? EVENT_EXTRA_LIFE : EVENT_BONUS, gift->at,
               invaders_kinds[gift->kind].points);
    actor_remove(gift);
}

void invaders_drop_gifts(struct invaders *state, struct events *out)
{
    static const struct box between_walls = {UNITS(LANDSCAPE_WIDTH / 2, 0),
                                             UNITS(LANDSCAPE_WIDTH, 4 * LANDSCAPE_HEIGHT)};
    if (state->clearing_ticks == 0 && state->gifts_dropped < (int32_t)COUNT_OF(gifts_of_a_level) &&
        --state->gift_timer == 0)
        release(state);
    pool_fly(POOL(state->gifts), LANDSCAPE);
    EACH_ACTOR (gift, state->gifts) {
        if (gift->kind == KIND_LIFE)
            gift->velocity.x = cosine(3 * gift->age, SWAY);
        motion_bounce(gift, between_walls);
        if (actor_touches(gift, &state->ship))
            collect(state, gift, out);
    }
}
