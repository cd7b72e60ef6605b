/* What the date decides. */
#include "modes/overdrive/rules/rules.h"
#include "modes/overdrive/views.h"

static uint64_t seed_of(int32_t day)
{
    struct random random = {(uint64_t)day};
    return random_next(&random);
}

enum twist_kind overdrive_twist_of(const struct overdrive_tuning *tuning, int32_t day, int32_t which)
{
    struct random random = {~(uint64_t)day};
    const int32_t first = random_between(&random, 0, tuning->twists.count - 1);
    const int32_t apart = random_between(&random, 1, tuning->twists.count - 1);
    return (enum twist_kind)((first + which * apart) % tuning->twists.count);
}

static const struct twist *twist_of(int32_t rules, int32_t day, int32_t which)
{
    const struct overdrive_tuning *tuning = overdrive_tunings[rules - 1];
    return &tuning->twists.list[overdrive_twist_of(tuning, day, which)];
}

static int32_t ship_of(int32_t rules, int32_t day)
{
    return day % max_of(1, overdrive_tunings[rules - 1]->variants.ship_count);
}

static struct marks marks_of(const void *memory)
{
    const struct overdrive *state = memory;
    return state->marks;
}

const struct daily overdrive_daily = {.seed = seed_of, .twist = twist_of, .ship = ship_of, .marks = marks_of};
