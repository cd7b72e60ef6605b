#include "app/entropy.h"

#include <time.h>
#include <unistd.h>

struct random entropy_random(void)
{
    struct timespec now = {0};
    clock_gettime(CLOCK_REALTIME, &now);
    struct random random = {(uint64_t)now.tv_sec * 1000000000U + (uint64_t)now.tv_nsec};
    random.state = random_next(&random) ^ (uint64_t)getpid();
    return random;
}
