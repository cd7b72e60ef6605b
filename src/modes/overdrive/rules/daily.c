/* What the date decides. */
#include "modes/overdrive/rules/rules.h"
#include "modes/overdrive/views.h"

static uint64_t seed_of(int32_t day)
{
    struct random random = {(uint64_t)day};
    return random_next(&random);
}

/* Days that follow each other have numbers that do. The year is counted from March, so that leap days come
 * last. */
static int32_t number_of(int32_t day)
{
    const int32_t month = (day / 100 % 100 + 9) % 12, year = max_of(0, day / 10000 - month / 10);
    return 365 * year + year / 4 - year / 100 + year / 400 + (153 * month + 2) / 5 + day % 100;
}

enum twist_kind overdrive_twist_of(const struct overdrive_tuning *tuning, int32_t day, int32_t which)
{
    const struct twist_cycle *cycle = &tuning->twists.cycles[which];
    if (cycle->count > 0)
        return cycle->list[number_of(day) % cycle->count];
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
    return number_of(day) % max_of(1, overdrive_tunings[rules - 1]->variants.ship_count);
}

static struct grades grades_of(const void *memory)
{
    const struct overdrive *state = memory;
    return state->grades;
}

const struct daily overdrive_daily = {
    .seed = seed_of, .twist = twist_of, .ship = ship_of, .grades = grades_of};
