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

static int32_t grown(const struct classic *state, struct classic_growth growth)
{
    const int32_t cycle = classic_cycle(state) + classic_difficulty(state)->cycles_ahead;
    return FULL_PACE + scale(growth.most_gain, cycle, cycle + growth.halfway_cycle);
}

int32_t classic_pace(const struct classic *state)
{
    return scale(grown(state, classic_tuning(state)->pace), classic_difficulty(state)->pace_percent, 100);
}

int32_t classic_bombing_pace(const struct classic *state)
{
    return scale(classic_pace(state), grown(state, classic_tuning(state)->bombing), FULL_PACE);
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
