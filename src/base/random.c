#include "base/random.h"

uint64_t random_next(struct random *random)
{
    random->state += 0x9e3779b97f4a7c15U;
    uint64_t mixed = random->state;
    mixed = (mixed ^ (mixed >> 30)) * 0xbf58476d1ce4e5b9U;
    mixed = (mixed ^ (mixed >> 27)) * 0x94d049bb133111ebU;
    return mixed ^ (mixed >> 31);
}

int32_t random_between(struct random *random, int32_t low, int32_t high)
{
    const uint64_t span = (uint64_t)((int64_t)high - low + 1);
    return (int32_t)(low + (int64_t)(((random_next(random) >> 32) * span) >> 32));
}

bool random_chance(struct random *random, int32_t percent)
{
    return random_between(random, 0, 99) < percent;
}

int32_t random_sign(struct random *random)
{
    return random_chance(random, 50) ? 1 : -1;
}
