#include "lobby/pace.h"

#include "base/numbers.h"

/* A fresh key makes the host take its tick up to one early. */
enum { MARGIN = 1 };
/* An error is mended by a tick every few beats, and faster if it is large. Beyond that, the joiner leaps. */
enum { GENTLY = 12, BRISKLY = 3, LARGE_ERROR = 5, LEAP_ERROR = 30 };

void pace_restart(struct pace *pace, int32_t clock)
{
    *pace = (struct pace){.beat = pace->beat,
                          .first_beat = pace->beat,
                          .counting_down = true,
                          .offsets = {clock - pace->beat},
                          .samples = 1};
}

bool pace_wants_ping(const struct pace *pace)
{
    return (pace->beat - pace->first_beat) % BEATS_PER_PING == 0;
}

void pace_take_answer(struct pace *pace, int32_t beat, int32_t clock)
{
    if (beat >= pace->first_beat && beat <= pace->beat)
        pace->offsets[pace->samples++ % PACE_SAMPLES] = clock - beat;
}

/* The tick that this beat's command would be in time for, even on the slowest of the latest trips. */
static int32_t target(const struct pace *pace)
{
    int32_t offset = pace->offsets[0];
    for (size_t i = 1; i < pace->samples && i < PACE_SAMPLES; i++)
        offset = max_of(offset, pace->offsets[i]);
    return pace->beat + offset + MARGIN;
}

int32_t pace_countdown(const struct pace *pace, uint32_t next)
{
    return pace->counting_down ? max_of(0, (int32_t)next - target(pace)) : 0;
}

int32_t pace_beat(struct pace *pace, uint32_t next, bool may_rest)
{
    const int32_t behind = target(pace) - (int32_t)next;
    const bool mends = pace->beat % (magnitude(behind) > LARGE_ERROR || behind > 0 ? BRISKLY : GENTLY) == 0;
    pace->beat++;
    pace->counting_down &= behind < 0;
    if (pace->counting_down)
        return 0;
    if (behind > LEAP_ERROR)
        return 1 + behind;
    return !mends ? 1 : behind > 0 ? 2 : behind < -1 && may_rest ? 0 : 1;
}
