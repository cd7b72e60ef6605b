#include "modes/overdrive/views.h"

#define COUNTER(name, event)                                           \
    static int32_t name(const void *memory, const struct tally *tally) \
    {                                                                  \
        (void)memory;                                                  \
        return tally->of[event];                                       \
    }

COUNTER(overdrives, EVENT_OVERDRIVE)

COUNTER(grazes, EVENT_GRAZE)
COUNTER(dive_kills, EVENT_DIVE_KILL)
COUNTER(perfect_stages, EVENT_PERFECT)
COUNTER(bosses_stripped, EVENT_STRIPPED)
COUNTER(flawless_waves, EVENT_FLAWLESS)

COUNTER(fusions, EVENT_FUSION)
COUNTER(squadrons, EVENT_SQUADRON)

static int32_t has_won(const void *memory, const struct tally *tally)
{
    const struct overdrive *state = memory;
    (void)tally;
    return state->game.phase == PHASE_WON;
}

static int32_t later_multiplier(const void *memory, const struct tally *tally)
{
    const struct overdrive *state = memory;
    (void)tally;
    return state->game.level > 1 ? overdrive_multiplier(state) : 0;
}

static int32_t longest_chain(const void *memory, const struct tally *tally)
{
    const struct overdrive *state = memory;
    (void)tally;
    return state->chain.best;
}

static int32_t best_haul(const void *memory, const struct tally *tally)
{
    const struct overdrive *state = memory;
    (void)tally;
    return state->best_haul;
}

/* The sectors behind right-hand gates whose boss has been beaten. */
static int32_t detours_beaten(const void *memory, const struct tally *tally)
{
    const struct overdrive *state = memory;
    const int32_t beaten = min_of(tally->of[EVENT_BOSS_DEAD], min_of(state->route.count, SECTORS_PER_RUN));
    int32_t count = 0;
    for (int32_t i = 1; i < beaten && overdrive_lap(state) == 0; i++)
        count += state->route.sectors[i] == overdrive_routes(state)->detours[i];
    return count;
}

static int32_t has_won_finale(const void *memory, const struct tally *tally)
{
    const struct overdrive *state = memory;
    return has_won(memory, tally) && state->sector == overdrive_routes(state)->finale;
}

static int32_t has_won_hottest(const void *memory, const struct tally *tally)
{
    const struct overdrive *state = memory;
    return has_won(memory, tally) && state->game.heat == MAX_HEAT;
}

#define SCORE(word, title, line, kind, points)                                                    \
    {                                                                                             \
        .id = (word), .name = (title), .goal = (line), .metal = (kind), .measure = MEASURE_SCORE, \
        .target = (points), .least_difficulty = DIFFICULTY_NORMAL                                 \
    }
#define FEAT(word, title, line, count, counter, least)                                                   \
    {                                                                                                    \
        .id = (word), .name = (title), .goal = (line), .metal = METAL_FEAT, .measure = MEASURE_PROGRESS, \
        .target = (count), .least_difficulty = (least), .progress = (counter)                            \
    }

/* The feats of version 1, which every later version keeps. Two have other targets there. */
#define FIRST_FEATS(dives_line, dives, sweeps_line, sweeps)                                               \
    FEAT("ignition", "Ignition", "Start overdrive 10 times in a run", 10, overdrives, DIFFICULTY_NORMAL), \
        FEAT("times_eight", "Times eight", "Reach a chain of x8 after sector 1", 8, later_multiplier,     \
             DIFFICULTY_NORMAL),                                                                          \
        FEAT("close_shave", "Close shave", "Have 60 near misses in a run", 60, grazes, DIFFICULTY_EASY),  \
        FEAT("falconer", "Falconer", dives_line, dives, dive_kills, DIFFICULTY_NORMAL),                   \
        FEAT("clean_sweep", "Clean sweep", sweeps_line, sweeps, perfect_stages, DIFFICULTY_EASY),         \
        FEAT("scrapper", "Scrapper", "Shoot every part off four bosses in a run", SECTORS_PER_RUN,        \
             bosses_stripped, DIFFICULTY_EASY),                                                           \
        FEAT("unbroken", "Unbroken", "Make a chain of 300 kills", 300, longest_chain, DIFFICULTY_NORMAL), \
        FEAT("homecoming", "Homecoming", "Win a run on normal or harder", 1, has_won, DIFFICULTY_NORMAL), \
        FEAT("untouched", "Untouched", "Clear 16 waves without a hit in a run", 16, flawless_waves,       \
             DIFFICULTY_NORMAL)

static const struct medal medals_1[] = {
    SCORE("bronze", "Bronze", "Score 350,000", METAL_BRONZE, 350000),
    SCORE("silver", "Silver", "Score 1,200,000", METAL_SILVER, 1200000),
    SCORE("gold", "Gold", "Score 1,400,000", METAL_GOLD, 1400000),
    FIRST_FEATS("Shoot 60 diving aliens in a run", 60, "Shoot every alien of a bonus stage", 1),
};

static const struct medal medals_2[] = {
    SCORE("bronze", "Bronze", "Score 1,000,000", METAL_BRONZE, 1000000),
    SCORE("silver", "Silver", "Score 3,000,000", METAL_SILVER, 3000000),
    SCORE("gold", "Gold", "Score 5,000,000", METAL_GOLD, 5000000),
    FIRST_FEATS("Shoot 40 diving aliens in a run", 40, "Shoot every alien of 3 bonus stages in a run", 3),
    FEAT("marksman", "Marksman", "Destroy 40 whole groups of aliens in a run", 40, squadrons,
         DIFFICULTY_NORMAL),
    FEAT("fused", "Fused", "Make 2 fusions in a run", 2, fusions, DIFFICULTY_EASY),
    FEAT("alloy", "Alloy", "Make 4 fusions in a run", 4, fusions, DIFFICULTY_NORMAL),
    FEAT("jackpot", "Jackpot", "Ignite 18 bombs at once", 18, best_haul, DIFFICULTY_NORMAL),
    FEAT("far_side", "Far side", "Beat the bosses behind 3 right-hand gates", SECTORS_PER_RUN - 1,
         detours_beaten, DIFFICULTY_NORMAL),
    FEAT("rift_closer", "Rift closer", "Beat Nemesis, at heat 5 or more", 1, has_won_finale, DIFFICULTY_HARD),
    FEAT("fireproof", "Fireproof", "Win at heat 10", 1, has_won_hottest, DIFFICULTY_HARD),
};

static const struct medal_list list_1 = {.list = medals_1, .count = COUNT_OF(medals_1)};
const struct medal_list overdrive_medals = {medals_2, COUNT_OF(medals_2), &list_1};
