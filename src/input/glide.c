#include "input/glide.h"

void glide_start(struct glide *glide, int32_t direction, int64_t until, int64_t slow_from)
{
    *glide = (struct glide){.direction = direction, .until = until, .slow_from = slow_from, .unseen = true};
}

void glide_stop(struct glide *glide)
{
    /* A start and a stop between two ticks still make one step. */
    glide->until = INT64_MIN;
}

void glide_latch(struct glide *glide, int64_t now)
{
    if (glide_heading(glide, now) != 0)
        glide->until = glide->slow_from = NEVER;
}

int32_t glide_heading(const struct glide *glide, int64_t now)
{
    return now < glide->until ? glide->direction : 0;
}

int32_t glide_tick(struct glide *glide, int64_t now)
{
    enum { SLOWING = 3 };
    if (glide->unseen) {
        glide->unseen = false;
        return glide->direction;
    }
    if (now >= glide->slow_from)
        glide->slow_ticks = (glide->slow_ticks + 1) % SLOWING;
    return glide->slow_ticks == 0 || now < glide->slow_from ? glide_heading(glide, now) : 0;
}
