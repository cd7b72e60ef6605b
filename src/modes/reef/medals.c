#include "modes/reef/views.h"

static int32_t knocked_kills(const void *memory, const struct tally *tally)
{
    (void)memory;
    return tally->of[EVENT_KNOCKED_KILL];
}

static int32_t pearls_taken(const void *memory, const struct tally *tally)
{
    (void)memory;
    return tally->of[EVENT_PEARL_TAKEN];
}

static int32_t best_combo(const void *memory, const struct tally *tally)
{
    const struct reef *state = memory;
    (void)tally;
    return state->kraken.best_combo;
}

static int32_t flawless_kills(const void *memory, const struct tally *tally)
{
    (void)memory;
    return tally->of[EVENT_EMBER_HURT] == 0 ? tally->of[EVENT_KRAKEN_DIED] : 0;
}

static const struct medal medals[] = {
    {"bronze", "Diver", "Score 11,100", METAL_BRONZE, MEASURE_SCORE, 11100, DIFFICULTY_NORMAL, NULL},
    {"silver", "Reef keeper", "Score 11,800", METAL_SILVER, MEASURE_SCORE, 11800, DIFFICULTY_NORMAL, NULL},
    {"gold", "Krakenbane", "Score 12,200", METAL_GOLD, MEASURE_SCORE, 12200, DIFFICULTY_NORMAL, NULL},
    {"ping_pong", "Ping-pong", "Push the mine into 3 urchins in level 1", METAL_FEAT, MEASURE_PROGRESS, 3,
     DIFFICULTY_EASY, knocked_kills},
    {"pearls", "Necklace", "Gather 15 pearls in one run", METAL_FEAT, MEASURE_PROGRESS, 15, DIFFICULTY_EASY,
     pearls_taken},
    {"combo", "Relentless", "Build a combo of 200 on the Kraken", METAL_FEAT, MEASURE_PROGRESS, 200,
     DIFFICULTY_EASY, best_combo},
    {"flawless", "Undimmed", "Kill the Kraken without losing a life", METAL_FEAT, MEASURE_PROGRESS, 1,
     DIFFICULTY_EASY, flawless_kills},
};

const struct medal_list reef_medals = {.list = medals, .count = COUNT_OF(medals)};
