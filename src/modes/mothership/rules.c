/* The order of a tick, and the two defeats. */
#include "modes/mothership/rules.h"

void mothership_start(void *memory)
{
    struct mothership *state = memory;
    mothership_ship_start(state);
    mothership_kamikaze_plan(state, mothership_tuning(state)->entries.first_ticks);
}

int32_t mothership_pick(struct mothership *state, const int32_t *percent)
{
    int32_t index = 0;
    for (int32_t roll = random_between(&state->game.random, 0, 99); roll >= percent[index]; index++)
        roll -= percent[index];
    return index;
}

static void check_defeat(struct mothership *state, struct events *out)
{
    if (state->ship.hp == 0) {
        state->defeat = DEFEAT_DESTROYED;
        game_freeze(&state->game, out, EVENT_DEATH, state->ship.at);
    } else if (state->escaped >= MOST_ESCAPES) {
        state->defeat = DEFEAT_OVERRUN;
        game_freeze(&state->game, out, EVENT_OVERRUN, state->ship.at);
    } else {
        return;
    }
    pool_clear(POOL(state->bullets));
}

static void play_out_defeat(struct mothership *state, struct events *out)
{
    enum { BLAST_GAP = 14, BLASTS_UNTIL = SECONDS(1), SPIRAL_DEGREES = 10, SPIRAL_START = 30 };
    const int32_t ticks = state->game.dying_ticks;
    if (state->defeat == DEFEAT_DESTROYED && ticks < BLASTS_UNTIL && ticks % BLAST_GAP == 0)
        events_add(
            out, EVENT_BLAST,
            vec_add(state->ship.at, vec_from_angle(SPIRAL_DEGREES * ticks, FIXED(SPIRAL_START + ticks))));
    if (ticks >= mothership_tuning(state)->ship.defeat_ticks)
        state->game.phase = PHASE_LOST;
}

void mothership_tick(void *memory, const struct command commands[MAX_PLAYERS], struct events *out)
{
    struct mothership *state = memory;
    state->shockwave_ticks -= state->shockwave_ticks > 0;
    if (state->game.phase == PHASE_DYING) {
        play_out_defeat(state, out);
        return;
    }
    mothership_ship_tick(state, &commands[0], out);
    mothership_pickups_tick(state, out);
    mothership_kamikazes_tick(state, out);
    mothership_boss_tick(state, out);
    check_defeat(state, out);
}
