/*
 * What there is to chase. `make balance` prints the figures that the three metals are set by. The skilled
 * model is never beaten on normal, so it has no final score: silver is the novice's best tenth, and gold is
 * what the skilled model has after 20 minutes.
 */
#include "modes/classic/views.h"

static int32_t waves_cleared(const void *memory, const struct tally *tally)
{
    (void)memory;
    return tally->of[EVENT_WAVE_CLEAR];
}

static int32_t waves_without_a_loss(const void *memory, const struct tally *tally)
{
    (void)memory;
    return tally->of[EVENT_SHIP_HIT] == 0 ? tally->of[EVENT_WAVE_CLEAR] : 0;
}

static int32_t ships_gained(const void *memory, const struct tally *tally)
{
    (void)tally;
    const struct classic *state = memory;
    return max_of(0, state->lives - classic_tuning(state)->ship.first_lives);
}

static int32_t energy_bonus(const void *memory, const struct tally *tally)
{
    (void)tally;
    const struct classic *state = memory;
    return state->bonus;
}

static const struct medal medals[] = {
    {.id = "bronze",
     .name = "Cadet",
     .goal = "Score 60,000 on normal or hard",
     .metal = METAL_BRONZE,
     .measure = MEASURE_SCORE,
     .target = 60000,
     .least_difficulty = DIFFICULTY_NORMAL},
    {.id = "silver",
     .name = "Ace",
     .goal = "Score 76,000 on normal or hard",
     .metal = METAL_SILVER,
     .measure = MEASURE_SCORE,
     .target = 76000,
     .least_difficulty = DIFFICULTY_NORMAL},
    {.id = "gold",
     .name = "Megamaniac",
     .goal = "Score 295,000 on normal or hard",
     .metal = METAL_GOLD,
     .measure = MEASURE_SCORE,
     .target = 295000,
     .least_difficulty = DIFFICULTY_NORMAL},
    {.id = "clean_start",
     .name = "Clean start",
     .goal = "Clear waves 1 to 4 without losing a ship",
     .metal = METAL_FEAT,
     .measure = MEASURE_PROGRESS,
     .progress = waves_without_a_loss,
     .target = 4,
     .least_difficulty = DIFFICULTY_EASY},
    {.id = "full_circle",
     .name = "Full circle",
     .goal = "Clear all eight waves",
     .metal = METAL_FEAT,
     .measure = MEASURE_PROGRESS,
     .progress = waves_cleared,
     .target = 8,
     .least_difficulty = DIFFICULTY_EASY},
    {.id = "quick_work",
     .name = "Quick work",
     .goal = "Earn an energy bonus of 1,900 in one wave",
     .metal = METAL_FEAT,
     .measure = MEASURE_PROGRESS,
     .progress = energy_bonus,
     .target = 1900,
     .least_difficulty = DIFFICULTY_EASY},
    {.id = "full_hangar",
     .name = "Full hangar",
     .goal = "Have six ships at once",
     .metal = METAL_FEAT,
     .measure = MEASURE_PROGRESS,
     .progress = ships_gained,
     .target = 3,
     .least_difficulty = DIFFICULTY_EASY},
    {.id = "untouchable",
     .name = "Untouchable",
     .goal = "Clear 8 waves, lose no ship, not on easy",
     .metal = METAL_FEAT,
     .measure = MEASURE_PROGRESS,
     .progress = waves_without_a_loss,
     .target = 8,
     .least_difficulty = DIFFICULTY_NORMAL},
    {.id = "third_lap",
     .name = "Third lap",
     .goal = "Clear 24 waves on hard",
     .metal = METAL_FEAT,
     .measure = MEASURE_PROGRESS,
     .progress = waves_cleared,
     .target = 24,
     .least_difficulty = DIFFICULTY_HARD},
};

const struct medal_list classic_medals = {.list = medals, .count = COUNT_OF(medals)};
