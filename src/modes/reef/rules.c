#include "modes/reef/rules.h"

void reef_start(void *memory)
{
    struct reef *state = memory;
    const struct reef_tuning *tuning = reef_tuning(state);
    if (state->game.level > 1)
        state->game.score = reef_level(state)->score_over + tuning->points.urchin;
    reef_shooter_join(state, REEF_EMBER);
    if (state->game.players > 1)
        reef_shooter_join(state, REEF_FROST);
    state->next_urchin = tuning->wanderer.first_urchin;
    state->next_pearl = tuning->wanderer.first_pearl;
}

static void open_level(struct reef *state, struct events *out)
{
    events_add(out, EVENT_LEVEL_BEGUN, LANDSCAPE.centre);
    reef_mines_release(state, out);
    if (state->game.level == REEF_LEVELS) {
        reef_shooter_join(state, REEF_SPARK);
        events_add(out, EVENT_SPARK_JOINED, state->shooters[REEF_SPARK].at);
        reef_kraken_rise(state, out);
    }
}

static void follow_score(struct reef *state, struct events *out)
{
    const struct reef_tuning *tuning = reef_tuning(state);
    struct game *game = &state->game;
    if (game->score >= tuning->winning_score) {
        reef_win(state, out);
    } else if (game->level < REEF_LEVELS && game->score > tuning->levels[game->level].score_over) {
        game->level++;
        state->level_ticks = 0;
    }
}

void reef_tick(void *memory, const struct command commands[MAX_PLAYERS], struct events *out)
{
    struct reef *state = memory;
    if (state->game.phase == PHASE_DYING) {
        if (state->game.dying_ticks < reef_tuning(state)->ember.dying_ticks)
            return;
        /* The winning points may have come in the tick of the last hit. */
        if (state->game.score >= reef_tuning(state)->winning_score)
            reef_win(state, out);
        else
            state->game.phase = PHASE_LOST;
        return;
    }
    if (state->level_ticks++ == 0)
        open_level(state, out);
    reef_combo_tick(&state->kraken);
    reef_shooters_tick(state, commands, out);
    reef_skills_tick(state, &commands[REEF_EMBER], out);
    if (state->kraken.stance == REEF_SINKING) {
        reef_kraken_sink(state, out);
        return;
    }
    reef_wanderers_tick(state, out);
    if (state->kraken.body.id != 0)
        reef_kraken_tick(state, out);
    if (state->game.phase == PHASE_PLAYING)
        follow_score(state, out);
}
