/* The order of a tick, and the passage from level to level. */
#include "modes/invaders/rules.h"

enum { WRECK_PERIOD = 9, FANFARE_DELAY = 20 };

static const struct level_spec *level_of(const struct invaders *state)
{
    return &invaders_tuning(state)->levels[state->game.level - 1];
}

bool invaders_has_wreck(const struct invaders *state)
{
    return state->clearing_ticks > level_of(state)->aftermath_ticks;
}

static void open_level(struct invaders *state)
{
    state->level_ticks = 0;
    state->leader_act = LEADER_ROAMING;
    state->bolt_ticks = 0;
    pool_clear(POOL(state->bullets));
    invaders_reset_gifts(state);
    level_of(state)->muster(state);
}

void invaders_start(void *memory)
{
    struct invaders *state = memory;
    state->lives = invaders_tuning(state)->ship.first_lives;
    state->ship = actor_born(&state->game,
                             invaders_actor(state, KIND_SHIP, VEC(LANDSCAPE_WIDTH / 2, SHIP_Y), VEC(0, 0)));
    open_level(state);
}

static void finish_dying(struct invaders *state)
{
    const struct invaders_tuning *tuning = invaders_tuning(state);
    if (state->game.dying_ticks < tuning->ship.dying_ticks)
        return;
    state->game.phase = state->lives > 0 ? PHASE_PLAYING : PHASE_LOST;
    state->ship.grace = tuning->ship.grace_ticks;
}

static void break_up_wreck(struct invaders *state, struct events *out)
{
    struct actor *wreck = &state->leader;
    wreck->velocity = VEC(0, 1);
    actor_move(wreck);
    if (state->clearing_ticks == level_of(state)->aftermath_ticks + 1) {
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
    if (--state->clearing_ticks == level_of(state)->aftermath_ticks - FANFARE_DELAY)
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

void invaders_tick(void *memory, const struct command commands[MAX_PLAYERS], struct events *out)
{
    struct invaders *state = memory;
    if (state->game.phase == PHASE_DYING) {
        finish_dying(state);
        return;
    }
    if (state->level_ticks++ == 0)
        events_add(out, EVENT_LEVEL_START, state->ship.at);
    state->bolt_ticks -= state->bolt_ticks > 0;
    invaders_fly_ship(state, &commands[0], out);
    invaders_fly_bullets(state, out);
    invaders_drop_gifts(state, out);
    if (state->clearing_ticks > 0) {
        close_level(state, out);
    } else if (invaders_alien_count(state) == 0 && state->leader.id == 0) {
        pool_clear(POOL(state->weapons));
        state->clearing_ticks = level_of(state)->clearing_ticks;
    } else {
        level_of(state)->fight(state, out);
        invaders_fly_weapons(state, out);
    }
}
