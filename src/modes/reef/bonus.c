/* What a win adds. A loss ends under the winning score, and the Kraken is worth more than it lacks of that.
 */
#include "modes/reef/rules.h"

int32_t reef_bonus(const struct reef *state, enum reef_bonus bonus)
{
    const struct reef_tuning *tuning = reef_tuning(state);
    const int32_t counts[REEF_BONUSES] = {[REEF_BONUS_KRAKEN] = state->kraken.stance == REEF_SINKING,
                                          [REEF_BONUS_LIVES] = state->shooters[REEF_EMBER].hp,
                                          [REEF_BONUS_COMBO] = state->kraken.best_combo};
    return counts[bonus] * tuning->bonuses[bonus];
}

void reef_pay_bonus(struct reef *state, struct events *out)
{
    state->game.score += reef_bonus(state, (enum reef_bonus)state->bonuses_paid++);
    events_add(out, EVENT_BONUS_PAID, LANDSCAPE.centre);
}

void reef_win(struct reef *state, struct events *out)
{
    while (state->bonuses_paid < REEF_BONUSES)
        reef_pay_bonus(state, out);
    state->game.phase = PHASE_WON;
}
