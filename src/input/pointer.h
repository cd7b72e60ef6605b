/*
 * The mouse in play. It steers once a click has handed it the ship, so a brushed trackpad does nothing. In a
 * game made for it any movement does that, until the keys have steered; from then on it takes a clear sweep.
 */
#ifndef INPUT_POINTER_H
#define INPUT_POINTER_H

#include "input/event.h"
#include "sim/mode.h"

/* All zero is idle. */
struct pointer {
    bool steering;
    bool keys_have_steered;
    bool seen;
    int32_t first_row; /* where it was first seen */
    bool in_earnest;   /* it has steered further than a hand that only lets go of the mouse would */
    struct vec aim;
    bool down, clicked; /* the left button: now, and at any time since the last tick */
    bool right_clicked; /* since the last tick */
    struct mouse_event sweep_start;
    int64_t sweep_until;
};

void pointer_update(struct pointer *pointer, enum pointer_use use, const struct mouse_event *event,
                    struct vec at, int64_t now);
/* Hands steering back to the keys. */
void pointer_yield(struct pointer *pointer);
/* Adds the pointer's aim, fire and first skill to a command. */
void pointer_tick(struct pointer *pointer, struct command *command);

#endif
