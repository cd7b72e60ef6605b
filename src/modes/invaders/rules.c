/* The order of a tick, and the passage from level to level. */
#include "modes/invaders/rules.h"

enum {
    FIRST_LIVES = 3,
    DYING_TICKS = 60,
    GRACE_TICKS = SECONDS(2),
    CEASEFIRE_TICKS = SECONDS(4),
    AFTERMATH_TICKS = 70, /* the end of a won level, in which the debris settles */
    WRECK_PERIOD = 9
};

int32_t invaders_alien_count(const struct invaders *state)
{
    return pool_count(POOL(state->aliens));
}

bool invaders_is_shielded(const struct invaders *state)
{
    return state->leader.id != 0 && invaders_alien_count(state) > 0;
}

bool invaders_has_wreck(const struct invaders *state)
{
    return invaders_level(state)->leader_name && state->clearing_ticks > AFTERMATH_TICKS;
}

void invaders_enlist(struct invaders *state, enum kind kind, struct vec at, struct vec velocity)
{
    struct actor alien = invaders_actor(kind, at, velocity);
    alien.timer = CEASEFIRE_TICKS + invaders_wait(state, 0, SECONDS(2));
    if (kind == KIND_SAUCER || kind == KIND_BOSS)
        state->leader = actor_born(&state->game, alien);
    else
        pool_spawn(POOL(state->aliens), &state->game, alien);
}

static void open_level(struct invaders *state)
{
    state->level_ticks = 0;
    pool_clear(POOL(state->bullets));
    invaders_reset_gifts(state);
    invaders_level(state)->muster(state);
}

void invaders_start(void *opaque)
{
    struct invaders *state = opaque;
    state->lives = FIRST_LIVES;
    state->ship =
        actor_born(&state->game, invaders_actor(KIND_SHIP, VEC(LANDSCAPE_WIDTH / 2, SHIP_Y), VEC(0, 0)));
    open_level(state);
}

static void finish_dying(struct invaders *state)
{
    if (state->game.dying_ticks < DYING_TICKS)
        return;
    state->game.phase = state->lives > 0 ? PHASE_PLAYING : PHASE_LOST;
    state->ship.grace = GRACE_TICKS;
}

static void break_up_wreck(struct invaders *state, struct events *out)
{
    struct actor *wreck = &state->leader;
    wreck->velocity = VEC(0, 1);
    actor_move(wreck);
    if (state->clearing_ticks == AFTERMATH_TICKS + 1) {
        for (int32_t side = -1; side <= 1; side++)
            events_add(out, EVENT_LAST_BLAST,
                       (struct vec){wreck->at.x + side * wreck->size.x / 3, wreck->at.y});
    } else if (state->clearing_ticks % WRECK_PERIOD == 0) {
        events_add(out, EVENT_WRECK, game_scatter(&state->game, actor_box(wreck)));
    }
}

static void close_level(struct invaders *state, struct events *out)
{
    if (invaders_has_wreck(state))
        break_up_wreck(state, out);
    if (--state->clearing_ticks == AFTERMATH_TICKS - 10)
        events_add(out, EVENT_LEVEL_CLEAR, state->ship.at);
    if (state->clearing_ticks > 0)
        return;
    if (state->game.level == LAST_LEVEL) {
        state->game.phase = PHASE_WON;
        return;
    }
    state->game.level++;
    open_level(state);
}

void invaders_tick(void *opaque, const struct command commands[MAX_PLAYERS], struct events *out)
{
    struct invaders *state = opaque;
    if (state->game.phase == PHASE_DYING) {
        finish_dying(state);
        return;
    }
    if (state->level_ticks++ == 0)
        events_add(out, EVENT_LEVEL_START, state->ship.at);
    invaders_fly_ship(state, &commands[0], out);
    invaders_fly_bullets(state, out);
    invaders_drop_gifts(state, out);
    if (state->clearing_ticks > 0) {
        close_level(state, out);
    } else if (invaders_alien_count(state) == 0 && state->leader.id == 0) {
        pool_clear(POOL(state->weapons));
        state->clearing_ticks = invaders_level(state)->clearing_ticks;
    } else {
        invaders_level(state)->fight(state, out);
        invaders_fly_weapons(state, out);
    }
}
