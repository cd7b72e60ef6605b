/* A jump keeps its direction until it lands, since the jump key ends the repeats of the key that runs. */
#ifndef INPUT_LEAP_H
#define INPUT_LEAP_H

#include <stdbool.h>
#include <stdint.h>

/* All zero is standing on the ground. */
struct leap {
    bool airborne, active;
    int32_t direction;     /* 0: straight up, or no jump */
    int32_t takeoff_ticks; /* for which it waits for the feet to leave the ground */
};

/* The jump key, with the direction that may be held. A jump asked for in the air keeps the one it has. */
void leap_start(struct leap *leap, int32_t direction);
/* A direction key. It gives a straight jump its direction; the opposite one hands the jump back to the keys.
 */
void leap_steer(struct leap *leap, int32_t direction);
void leap_end(struct leap *leap);
void leap_observe(struct leap *leap, bool airborne);
/* The direction that it holds in this tick, or 0. */
int32_t leap_tick(struct leap *leap);

#endif
