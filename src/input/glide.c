#include "input/glide.h"

#define CARRY_TIME MILLISECONDS(500)

void glide_stop(struct glide *glide)
{
    /* A start and a stop between two ticks still make one step. */
    glide->until = glide->held_until = INT64_MIN;
}

void glide_interrupt(struct glide *glide, int64_t now)
{
    if (glide->repeating && glide_heading(glide, now) != 0)
        glide->until = glide->held_until = now + CARRY_TIME;
    else if (glide->slow_from < glide->until)
        glide->until = glide->slow_from;
    glide->repeating = false;
}

int32_t glide_heading(const struct glide *glide, int64_t now)
{
    return now < glide->until ? glide->direction : 0;
}

int32_t glide_intent(const struct glide *glide, int64_t now)
{
    return now < glide->held_until ? glide->direction : glide_heading(glide, now);
}

int32_t glide_tick(struct glide *glide, int64_t now)
{
    if (!glide->seen) {
        glide->seen = true;
        return glide->direction;
    }
    if (now >= glide->slow_from && ++glide->slow_ticks >= glide->creep_period)
        glide->slow_ticks = 0;
    return glide->slow_ticks == 0 ? glide_heading(glide, now) : 0;
}
