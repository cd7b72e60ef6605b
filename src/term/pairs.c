#include "term/pairs.h"

#include "base/numbers.h"

static uint32_t key_of(struct pen pen)
{
    const uint32_t kind = (uint32_t)(pen.bold + 2 * pen.reverse + 4 * pen.dots);
    return (kind * 257 + (uint32_t)(pen.background + 1)) * 257 + (uint32_t)(pen.foreground + 1);
}

int16_t pairs_find(struct pairs *pairs, struct pen pen, int32_t limit)
{
    const uint32_t key = key_of(pen);
    size_t slot = key % COUNT_OF(pairs->slots);
    while (pairs->slots[slot] != 0 && key_of(pairs->pens[pairs->slots[slot]]) != key)
        slot = (slot + 1) % COUNT_OF(pairs->slots);
    if (pairs->slots[slot] == 0 && pairs->count + 1 < min_of(limit, MAX_PAIRS)) {
        pairs->slots[slot] = (int16_t)++pairs->count;
        pairs->pens[pairs->count] = pen;
    }
    return pairs->slots[slot];
}
