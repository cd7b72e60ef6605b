/*
 * Tells repeats from presses by their rhythm, for terminals that send both alike. A held key sends once,
 * is silent for the repeat delay, then repeats; any other key ends its repeats for good. The first repeat
 * cannot be told from a second tap, and counts as a press.
 */
#ifndef INPUT_CADENCE_H
#define INPUT_CADENCE_H

#include "input/event.h"

/* All zero is a good start. */
struct cadence {
    keycode key; /* the last to arrive */
    int64_t time;
    int32_t presses, repeats; /* of that key, in a row; counted only as far as matters */
    int64_t gap;              /* between its last two presses, or 0 */
    int64_t interval;         /* between its last two repeats */
    int64_t delay;            /* the keyboard's repeat delay, or 0 until it has been seen */
};

enum stroke cadence_classify(struct cadence *cadence, keycode key, int64_t now);
/* Until when the last key may be held without our hearing from it. */
int64_t cadence_held_until(const struct cadence *cadence);

#endif
