/* What there is to chase. `make balance` prints the figures that the three metals are set by. */
#include "modes/mothership/views.h"

static int32_t brutes_shot(const void *memory, const struct tally *tally)
{
    (void)memory;
    return tally->of[EVENT_KILL_BRUTE];
}

static int32_t kills_before_an_escape(const void *memory, const struct tally *tally)
{
    (void)tally;
    const struct mothership *state = memory;
    return state->escaped == 0 ? state->kills : 0;
}

static int32_t powered_kill(const void *memory, const struct tally *tally)
{
    (void)tally;
    const struct mothership *state = memory;
    return state->boss.phase == BOSS_DYING && state->boss.ticks == 0 && state->power_ticks > 0;
}

static int32_t mega_kills(const void *memory, const struct tally *tally)
{
    (void)memory;
    return tally->of[EVENT_PICKUP_MEGAKILL];
}

static int32_t wins(const void *memory, const struct tally *tally)
{
    (void)tally;
    const struct mothership *state = memory;
    return state->game.phase == PHASE_WON;
}

static int32_t motherships_destroyed(const void *memory, const struct tally *tally)
{
    (void)memory;
    return tally->of[EVENT_BOSS_KILL];
}

static const struct medal medals[] = {
    {.id = "bronze",
     .name = "Picket",
     .goal = "Score 750 on normal or harder",
     .metal = METAL_BRONZE,
     .measure = MEASURE_SCORE,
     .target = 750,
     .least_difficulty = DIFFICULTY_NORMAL},
    {.id = "silver",
     .name = "Sentinel",
     .goal = "Score 830 on normal or harder",
     .metal = METAL_SILVER,
     .measure = MEASURE_SCORE,
     .target = 830,
     .least_difficulty = DIFFICULTY_NORMAL},
    {.id = "gold",
     .name = "Bulwark",
     .goal = "Score 910 on normal or harder",
     .metal = METAL_GOLD,
     .measure = MEASURE_SCORE,
     .target = 910,
     .least_difficulty = DIFFICULTY_NORMAL},
    {.id = "tin_opener",
     .name = "Tin opener",
     .goal = "Destroy 10 brutes in a game, not on easy",
     .metal = METAL_FEAT,
     .measure = MEASURE_PROGRESS,
     .progress = brutes_shot,
     .target = 10,
     .least_difficulty = DIFFICULTY_NORMAL},
    {.id = "none_shall_pass",
     .name = "None shall pass",
     .goal = "Kill 30 before any gets past, not on easy",
     .metal = METAL_FEAT,
     .measure = MEASURE_PROGRESS,
     .progress = kills_before_an_escape,
     .target = 30,
     .least_difficulty = DIFFICULTY_NORMAL},
    {.id = "overcharged",
     .name = "Overcharged",
     .goal = "Kill a mothership in a power-up, not on easy",
     .metal = METAL_FEAT,
     .measure = MEASURE_PROGRESS,
     .progress = powered_kill,
     .target = 1,
     .least_difficulty = DIFFICULTY_NORMAL},
    {.id = "clean_sweep",
     .name = "Clean sweep",
     .goal = "Catch a mega-kill, on hard or in survival",
     .metal = METAL_FEAT,
     .measure = MEASURE_PROGRESS,
     .progress = mega_kills,
     .target = 1,
     .least_difficulty = DIFFICULTY_HARD},
    {.id = "line_held",
     .name = "The line holds",
     .goal = "Win on hard",
     .metal = METAL_FEAT,
     .measure = MEASURE_PROGRESS,
     .progress = wins,
     .target = 1,
     .least_difficulty = DIFFICULTY_HARD},
    {.id = "survivor",
     .name = "Survivor",
     .goal = "Destroy 2 motherships in survival",
     .metal = METAL_FEAT,
     .measure = MEASURE_PROGRESS,
     .progress = motherships_destroyed,
     .target = 2,
     .least_difficulty = DIFFICULTY_SURVIVAL},
};

const struct medal_list mothership_medals = {.list = medals, .count = COUNT_OF(medals)};
