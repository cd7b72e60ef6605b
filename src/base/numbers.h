/* Whole-number helpers, and the fixed-point type that the rules use in place of floating point. */
#ifndef BASE_NUMBERS_H
#define BASE_NUMBERS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

/* Field units with 8 fractional bits. Add and compare as integers; multiply with scale(). */
typedef int32_t fixed;

enum { FIXED_ONE = 256 };

#define FIXED(units) ((fixed)(FIXED_ONE * (units)))
#define FIXED_RATIO(above, below) ((fixed)(FIXED_ONE * (above) / (below)))

static inline int32_t min_of(int32_t a, int32_t b)
{
    return a < b ? a : b;
}

static inline int32_t max_of(int32_t a, int32_t b)
{
    return a > b ? a : b;
}

/* The earlier of two times. */
static inline int64_t sooner(int64_t a, int64_t b)
{
    return a < b ? a : b;
}

static inline int32_t clamp(int32_t value, int32_t low, int32_t high)
{
    return max_of(low, min_of(value, high));
}

static inline int32_t magnitude(int32_t value)
{
    return value < 0 ? -value : value;
}

static inline int32_t sign_of(int32_t value)
{
    return (value > 0) - (value < 0);
}

/* value * above / below, through a 64-bit product. */
static inline int32_t scale(int32_t value, int32_t above, int32_t below)
{
    return (int32_t)((int64_t)value * above / below);
}

/* Division that rounds down, so that nothing changes step as it crosses zero. `below` is positive. */
static inline int32_t floor_div(int64_t above, int64_t below)
{
    return (int32_t)(above / below - (above % below < 0));
}

/* The remainder that goes with floor_div: 0 to period - 1. */
static inline int32_t wrap(int32_t value, int32_t period)
{
    const int32_t rest = value % period;
    return rest < 0 ? rest + period : rest;
}

/* The nearest whole unit. */
static inline int32_t fixed_round(fixed value)
{
    return floor_div((int64_t)value + FIXED_ONE / 2, FIXED_ONE);
}

/* Moves `value` towards `goal` by at most `step`. */
static inline int32_t approach(int32_t value, int32_t goal, int32_t step)
{
    return value + clamp(goal - value, -step, step);
}

int32_t square_root(int64_t value);

/* amplitude * sin(degrees), and likewise cos, for any angle. */
int32_t sine(int32_t degrees, int32_t amplitude);
int32_t cosine(int32_t degrees, int32_t amplitude);

#endif
