#include "input/leap.h"

/* As long as a game may remember a jump that was asked for just before landing. */
enum { TAKEOFF_TICKS = 12 };

void leap_start(struct leap *leap, int32_t direction)
{
    if (direction != 0)
        leap->direction = direction;
    leap->active = true;
    leap->takeoff_ticks = TAKEOFF_TICKS;
}

void leap_steer(struct leap *leap, int32_t direction)
{
    if (leap->direction == -direction)
        leap_end(leap);
    else if (leap->active)
        leap->direction = direction;
}

void leap_end(struct leap *leap)
{
    *leap = (struct leap){.airborne = leap->airborne};
}

void leap_observe(struct leap *leap, bool airborne)
{
    if (airborne && !leap->airborne)
        leap->takeoff_ticks = 0;
    leap->airborne = airborne;
}

int32_t leap_tick(struct leap *leap)
{
    if (leap->takeoff_ticks > 0)
        leap->takeoff_ticks--;
    else if (!leap->airborne)
        leap_end(leap);
    return leap->direction;
}
