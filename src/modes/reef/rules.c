#include "modes/reef/rules.h"

enum { DYING_TICKS = 100, FIRST_URCHIN_TICKS = 30, FIRST_PEARL_TICKS = 90 };

void reef_start(void *state)
{
    struct reef *reef = state;
    if (reef->game.level > 1)
        reef->game.score = reef_level(reef)->score_over + REEF_URCHIN_POINTS;
    reef_shooter_join(reef, REEF_EMBER);
    if (reef->game.players > 1)
        reef_shooter_join(reef, REEF_FROST);
    reef->next_urchin = FIRST_URCHIN_TICKS;
    reef->next_pearl = FIRST_PEARL_TICKS;
}

static void open_level(struct reef *reef, struct events *out)
{
    events_add(out, REEF_LEVEL_BEGUN, LANDSCAPE.centre);
    reef_mines_release(reef, out);
    if (reef->game.level == REEF_LEVELS) {
        reef_shooter_join(reef, REEF_SPARK);
        events_add(out, REEF_SPARK_JOINED, reef->shooters[REEF_SPARK].at);
        reef_kraken_rise(reef, out);
    }
}

static void follow_score(struct reef *reef)
{
    struct game *game = &reef->game;
    if (game->score >= REEF_WINNING_SCORE) {
        game->phase = PHASE_WON;
    } else if (game->level < REEF_LEVELS && game->score > reef_levels[game->level].score_over) {
        game->level++;
        reef->level_ticks = 0;
    }
}

void reef_tick(void *state, const struct command commands[MAX_PLAYERS], struct events *out)
{
    struct reef *reef = state;
    if (reef->game.phase == PHASE_DYING) {
        if (reef->game.dying_ticks == DYING_TICKS)
            reef->game.phase = PHASE_LOST;
        return;
    }
    if (reef->level_ticks++ == 0)
        open_level(reef, out);
    reef_combo_tick(&reef->kraken);
    reef_shooters_tick(reef, commands, out);
    reef_skills_tick(reef, &commands[REEF_EMBER], out);
    if (reef->kraken.stance == REEF_SINKING) {
        reef_kraken_sink(reef, out);
        return;
    }
    reef_wanderers_tick(reef, out);
    if (reef->kraken.body.id != 0)
        reef_kraken_tick(reef, out);
    if (reef->game.phase == PHASE_PLAYING)
        follow_score(reef);
}
