/*
 * A seeded generator (SplitMix64) that gives the same numbers everywhere.
 * Never draw twice in one expression or initialiser: C leaves the order open, and compilers differ.
 */
#ifndef BASE_RANDOM_H
#define BASE_RANDOM_H

#include <stdbool.h>
#include <stdint.h>

/* Any value is a good seed. */
struct random {
    uint64_t state;
};

uint64_t random_next(struct random *random);
/* `low` to `high`, both included. */
int32_t random_between(struct random *random, int32_t low, int32_t high);
bool random_chance(struct random *random, int32_t percent);
/* -1 or 1. */
int32_t random_sign(struct random *random);

#endif
