/* What there is to chase. `make balance` prints the figures that the three metals are set by. */
#include "modes/invaders/views.h"

static int32_t levels_without_a_loss(const void *memory, const struct tally *tally)
{
    (void)memory;
    return tally->of[EVENT_SHIP_LOST] == 0 ? tally->of[EVENT_LEVEL_CLEAR] : 0;
}

static int32_t marchers_shot_thriftily(const void *memory, const struct tally *tally)
{
    (void)memory;
    enum { MOST_SHOTS = 45 };
    return tally->of[EVENT_SHOT] <= MOST_SHOTS ? tally->of[EVENT_KILL] : 0;
}

static int32_t stars_caught(const void *memory, const struct tally *tally)
{
    (void)memory;
    return tally->of[EVENT_BONUS];
}

static int32_t missiles_shot_down(const void *memory, const struct tally *tally)
{
    (void)memory;
    return tally->of[EVENT_SHOT_DOWN];
}

static int32_t levels_cleared(const void *memory, const struct tally *tally)
{
    (void)memory;
    return tally->of[EVENT_LEVEL_CLEAR];
}

static const struct medal medals[] = {
    {.id = "bronze",
     .name = "Farmhand",
     .goal = "Win within 1:58 on normal or hard",
     .metal = METAL_BRONZE,
     .measure = MEASURE_SECONDS,
     .target = 118,
     .least_difficulty = DIFFICULTY_NORMAL},
    {.id = "silver",
     .name = "Ranger",
     .goal = "Win within 1:41 on normal or hard",
     .metal = METAL_SILVER,
     .measure = MEASURE_SECONDS,
     .target = 101,
     .least_difficulty = DIFFICULTY_NORMAL},
    {.id = "gold",
     .name = "Liberator",
     .goal = "Win within 1:34 on normal or hard",
     .metal = METAL_GOLD,
     .measure = MEASURE_SECONDS,
     .target = 94,
     .least_difficulty = DIFFICULTY_NORMAL},
    {.id = "scarecrow",
     .name = "Scarecrow",
     .goal = "Clear level 1 without losing a life",
     .metal = METAL_FEAT,
     .measure = MEASURE_PROGRESS,
     .progress = levels_without_a_loss,
     .target = 1,
     .least_difficulty = DIFFICULTY_EASY},
    {.id = "marksman",
     .name = "Marksman",
     .goal = "Kill all five marchers in 45 shots or fewer",
     .metal = METAL_FEAT,
     .measure = MEASURE_PROGRESS,
     .progress = marchers_shot_thriftily,
     .target = MARCHERS,
     .least_difficulty = DIFFICULTY_EASY},
    {.id = "stargazer",
     .name = "Stargazer",
     .goal = "Catch 5 bonus stars in one game",
     .metal = METAL_FEAT,
     .measure = MEASURE_PROGRESS,
     .progress = stars_caught,
     .target = 5,
     .least_difficulty = DIFFICULTY_EASY},
    {.id = "interceptor",
     .name = "Interceptor",
     .goal = "Shoot down 3 homing missiles in one game",
     .metal = METAL_FEAT,
     .measure = MEASURE_PROGRESS,
     .progress = missiles_shot_down,
     .target = 3,
     .least_difficulty = DIFFICULTY_EASY},
    {.id = "flawless",
     .name = "Flawless",
     .goal = "Win with no life lost on normal or hard",
     .metal = METAL_FEAT,
     .measure = MEASURE_PROGRESS,
     .progress = levels_without_a_loss,
     .target = LAST_LEVEL,
     .least_difficulty = DIFFICULTY_NORMAL},
    {.id = "mind_over",
     .name = "Mind over matter",
     .goal = "Win on hard",
     .metal = METAL_FEAT,
     .measure = MEASURE_PROGRESS,
     .progress = levels_cleared,
     .target = LAST_LEVEL,
     .least_difficulty = DIFFICULTY_HARD},
};

const struct medal_list invaders_medals = {.list = medals, .count = COUNT_OF(medals)};
