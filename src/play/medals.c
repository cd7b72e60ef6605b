#include "play/medals.h"

medal_set medals_metals(const struct mode *mode)
{
    medal_set metals = 0;
    for (size_t i = 0; mode->medals && i < mode->medals->count; i++)
        metals |= (medal_set)(mode->medals->list[i].metal != METAL_FEAT) << i;
    return metals;
}

int32_t medal_measure(const struct medal *medal, const struct run *run, const struct tally *tally)
{
    const struct game *game = &run->state.game;
    if (medal->measure == MEASURE_SCORE)
        return game->score;
    if (medal->measure == MEASURE_SECONDS)
        return (int32_t)(game->tick / TICKS_PER_SECOND); /* rounded down, as every time that is shown is */
    return medal->progress(&run->state, tally);
}

static bool is_earned(const struct medal *medal, const struct run *run, const struct tally *tally)
{
    if (run->state.game.difficulty < medal->least_difficulty)
        return false;
    if (medal->measure == MEASURE_SECONDS)
        return run->state.game.phase == PHASE_WON && medal_measure(medal, run, tally) <= medal->target;
    return medal_measure(medal, run, tally) >= medal->target;
}

medal_set medals_judge(medal_set won, const struct run *run, const struct tally *tally, bool whole_tally)
{
    const struct medal_list *medals = run->mode->medals;
    for (int32_t rules = run->mode->rules_version; rules > run->state.game.rules && medals && medals->earlier;
         rules--)
        medals = medals->earlier;
    for (size_t i = 0; medals && i < medals->count; i++) {
        const struct medal *medal = &medals->list[i];
        if (!(won >> i & 1) && (whole_tally || medal->measure != MEASURE_PROGRESS) &&
            is_earned(medal, run, tally))
            won |= 1U << i;
    }
    return won;
}
