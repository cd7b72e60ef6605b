/* The good things that fall. A level has only so many, so stalling earns nothing. */
#include "modes/invaders/rules.h"

#include "sim/motion.h"

static void wind_timer(struct invaders *state)
{
    const struct invaders_gifts *gifts = &invaders_tuning(state)->gifts;
    state->gift_timer = random_between(&state->game.random, gifts->wait.shortest, gifts->wait.longest);
}

void invaders_reset_gifts(struct invaders *state)
{
    state->gifts_dropped = 0;
    wind_timer(state);
}

static void release(struct invaders *state)
{
    const struct invaders_gifts *gifts = &invaders_tuning(state)->gifts;
    const enum kind due = gifts->order[state->gifts_dropped++];
    const enum kind kind =
        state->game.level >= invaders_difficulty(state)->first_life_level ? due : KIND_BONUS;
    const fixed reach = kind == KIND_LIFE ? gifts->life_reach : FIXED(LANDSCAPE_WIDTH);
    const fixed x = random_between(&state->game.random, max_of(gifts->margin, state->ship.at.x - reach),
                                   min_of(FIXED(LANDSCAPE_WIDTH) - gifts->margin, state->ship.at.x + reach));
    const int32_t way = random_sign(&state->game.random);
    const struct vec velocity = kind == KIND_BONUS
                                    ? (struct vec){way * gifts->star_velocity.x, gifts->star_velocity.y}
                                    : (struct vec){0, gifts->life_fall};
    pool_spawn(POOL(state->gifts), &state->game, invaders_actor(state, kind, (struct vec){x, 0}, velocity));
    wind_timer(state);
}

static void collect(struct invaders *state, struct actor *gift, struct events *out)
{
    state->lives += gift->kind == KIND_LIFE;
    game_award(&state->game, out, gift->kind == KIND_LIFE ? EVENT_EXTRA_LIFE : EVENT_BONUS, gift->at,
               invaders_kind(state, gift->kind)->points);
    actor_remove(gift);
}

void invaders_drop_gifts(struct invaders *state, struct events *out)
{
    const struct invaders_gifts *gifts = &invaders_tuning(state)->gifts;
    static const struct box between_walls = {UNITS(LANDSCAPE_WIDTH / 2, 0),
                                             UNITS(LANDSCAPE_WIDTH, 4 * LANDSCAPE_HEIGHT)};
    if (state->clearing_ticks == 0 && state->gifts_dropped < MAX_GIFTS && --state->gift_timer == 0)
        release(state);
    pool_fly(POOL(state->gifts), LANDSCAPE);
    EACH_ACTOR (gift, state->gifts) {
        if (gift->kind == KIND_LIFE)
            gift->velocity.x = cosine(gifts->sway_degrees * gift->age, gifts->life_sway);
        motion_bounce(gift, between_walls);
        if (actor_touches(gift, &state->ship))
            collect(state, gift, out);
    }
}
