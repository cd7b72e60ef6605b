#include "modes/wasteland/views.h"

enum { THRIFTY_ROUNDS = 130 };

static int32_t charges_dodged(const void *memory, const struct tally *tally)
{
    (void)memory;
    return tally->of[EVENT_CHARGE_DODGED];
}

static int32_t riflemen_outflanked(const void *memory, const struct tally *tally)
{
    (void)memory;
    return tally->of[EVENT_OUTFLANKED];
}

static int32_t rooms_unhurt(const void *memory, const struct tally *tally)
{
    (void)memory;
    return tally->of[EVENT_HURT] + tally->of[EVENT_BURN] == 0 ? tally->of[EVENT_SAVED] : 0;
}

/* A game that goes on from a save point has not been counted from its start. */
static int32_t thrifty_wins(const void *memory, const struct tally *tally)
{
    const struct wasteland *state = memory;
    return state->game.phase == PHASE_WON && tally->of[EVENT_SAVED] == LAST_ROOM - 1 &&
           tally->of[EVENT_SHOT] <= THRIFTY_ROUNDS;
}

static const struct medal medals[] = {
    {"bronze", "Drifter", "Score 2,600", METAL_BRONZE, MEASURE_SCORE, 2600, DIFFICULTY_NORMAL, NULL},
    {"silver", "Ranger", "Score 3,600", METAL_SILVER, MEASURE_SCORE, 3600, DIFFICULTY_NORMAL, NULL},
    {"gold", "Liberator", "Score 3,700", METAL_GOLD, MEASURE_SCORE, 3700, DIFFICULTY_NORMAL, NULL},
    {"matador", "Matador", "Jump over three chargers in one run, unhurt", METAL_FEAT, MEASURE_PROGRESS, 3,
     DIFFICULTY_EASY, charges_dodged},
    {"outflank", "Over the top", "Kill a rifleman from its side of the crate", METAL_FEAT, MEASURE_PROGRESS,
     1, DIFFICULTY_EASY, riflemen_outflanked},
    {"unhurt", "Not a scratch", "Leave your first room without being hurt", METAL_FEAT, MEASURE_PROGRESS, 1,
     DIFFICULTY_EASY, rooms_unhurt},
    {"thrifty", "Dead shot", "Win from room 1 with 130 shots or fewer", METAL_FEAT, MEASURE_PROGRESS, 1,
     DIFFICULTY_EASY, thrifty_wins},
};

const struct medal_list wasteland_medals = {.list = medals, .count = COUNT_OF(medals)};
