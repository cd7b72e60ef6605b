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

static const struct medal medals[] = {
    SCORE("bronze", "Bronze", "Score 350,000", METAL_BRONZE, 350000),
    SCORE("silver", "Silver", "Score 1,200,000", METAL_SILVER, 1200000),
    SCORE("gold", "Gold", "Score 1,400,000", METAL_GOLD, 1400000),
    FEAT("ignition", "Ignition", "Start overdrive 10 times in a run", 10, overdrives, DIFFICULTY_NORMAL),
    FEAT("times_eight", "Times eight", "Have a chain of x8 beyond sector 1", 8, later_multiplier,
         DIFFICULTY_NORMAL),
    FEAT("close_shave", "Close shave", "Graze 60 bombs in a run", 60, grazes, DIFFICULTY_EASY),
    FEAT("falconer", "Falconer", "Shoot 60 aliens in their dives in a run", 60, dive_kills,
         DIFFICULTY_NORMAL),
    FEAT("clean_sweep", "Clean sweep", "Shoot every alien of a bonus stage", 1, perfect_stages,
         DIFFICULTY_EASY),
    FEAT("scrapper", "Scrapper", "Shoot every part off all four bosses", SECTORS_PER_RUN, bosses_stripped,
         DIFFICULTY_EASY),
    FEAT("unbroken", "Unbroken", "Make a chain of 300 kills", 300, longest_chain, DIFFICULTY_NORMAL),
    FEAT("homecoming", "Homecoming", "Beat the Dynamo", 1, has_won, DIFFICULTY_NORMAL),
    FEAT("marksman", "Marksman", "Shoot 25 whole squadrons in a run", 25, squadrons, DIFFICULTY_EASY),
    FEAT("fused", "Fused", "Make 2 fusions in a run", 2, fusions, DIFFICULTY_EASY),
    FEAT("untouched", "Untouched", "Clear 16 waves without a hit in a run", 16, flawless_waves,
         DIFFICULTY_NORMAL),
};

const struct medal_list overdrive_medals = {.list = medals, .count = COUNT_OF(medals)};
