/* What the date decides. */
#include "modes/overdrive/rules/rules.h"
#include "modes/overdrive/views.h"

const struct twist overdrive_twists[TWIST_COUNT] = {
    [TWIST_NO_GRAZING] = {"No grazing", "Near misses give no energy"},
    [TWIST_HEAVY_SPARKS] = {"Heavy sparks", "They fall fast, and give more"},
    [TWIST_ONE_SHIP] = {"One ship", "Each wave mends its shield"},
    [TWIST_FAST_BOMBS] = {"Hailstorm", "Bombs fall faster"},
    [TWIST_FRENZY] = {"Frenzy", "Aliens attack far more often"},
    [TWIST_LEAK] = {"Leaking tank", "Fast drain, rich sparks"},
    [TWIST_SHORT_FUSE] = {"Short fuse", "Chains build and die twice as fast"},
    [TWIST_HEAD_START] = {"Head start", "Three upgrades before you begin"},
    [TWIST_CROSSWIND] = {"Crosswind", "Sparks blow sideways"},
    [TWIST_POWDER_KEG] = {"Powder keg", "Every alien explodes"},
    [TWIST_LONG_BURN] = {"Long burn", "Overdrive lasts far longer"},
};

static uint64_t seed_of(int32_t day)
{
    struct random random = {(uint64_t)day};
    return random_next(&random);
}

enum twist_kind overdrive_twist_of(int32_t day, int32_t which)
{
    struct random random = {~(uint64_t)day};
    const int32_t first = random_between(&random, 0, TWIST_COUNT - 1);
    const int32_t apart = random_between(&random, 1, TWIST_COUNT - 1);
    return (enum twist_kind)((first + which * apart) % TWIST_COUNT);
}

static const struct twist *twist_of(int32_t day, int32_t which)
{
    return &overdrive_twists[overdrive_twist_of(day, which)];
}

static struct marks marks_of(const void *memory)
{
    const struct overdrive *state = memory;
    return state->marks;
}

const struct daily overdrive_daily = {.seed = seed_of, .twist = twist_of, .marks = marks_of};
