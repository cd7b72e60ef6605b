/* Which wave it is, and how the cycles that repeat the eight differ. */
#include "modes/classic/rules.h"

enum species classic_species(const struct classic *state)
{
    return (enum species)((state->game.level - 1) % SPECIES_COUNT);
}

const struct classic_wave *classic_wave(const struct classic *state)
{
    return &classic_tuning(state)->waves[classic_species(state)];
}

int32_t classic_cycle(const struct classic *state)
{
    return (state->game.level - 1) / SPECIES_COUNT;
}

int32_t classic_pace(const struct classic *state)
{
    const struct classic_tuning *tuning = classic_tuning(state);
    const struct classic_difficulty *difficulty = classic_difficulty(state);
    const int32_t cycle = classic_cycle(state) + difficulty->cycles_ahead;
    const int32_t gain = scale(tuning->pace.most_gain, cycle, cycle + tuning->pace.halfway_cycle);
    return scale(FULL_PACE + gain, difficulty->pace_percent, 100);
}

/* The third cycle, and every second one after it. */
bool classic_is_mirrored(const struct classic *state)
{
    return classic_cycle(state) > 0 && classic_cycle(state) % 2 == 0;
}

bool classic_drains_energy(const struct classic *state)
{
    return state->game.level >= classic_tuning(state)->course.first_full_wave;
}

/* Without it, half of the aliens would be shot before they had moved. */
bool classic_barrier_is_up(const struct classic *state)
{
    return state->game.level >= classic_tuning(state)->course.first_full_wave && state->act == ACT_WAIT;
}
