#include "input/cadence.h"

#include "base/numbers.h"

/* The repeat delays that systems offer, the longest that is usual, and room for a link's jitter. */
#define SHORTEST_DELAY MILLISECONDS(150)
#define LONGEST_DELAY MILLISECONDS(1000)
#define UNSEEN_DELAY_WAIT MILLISECONDS(700)
#define DELAY_MARGIN MILLISECONDS(50)
/* A repeating key has been let go when its next repeat is this late: 80 ms of silence, at 30 a second. */
#define REPEAT_MARGIN MILLISECONDS(47)
#define SHORTEST_SILENCE MILLISECONDS(80)
/* The first repeat to be told from a tap comes this soon. */
#define FIRST_INTERVAL MILLISECONDS(120)
/* A repeat that the link held up: sooner than a finger lifts and strikes again. */
#define LATE_REPEAT MILLISECONDS(220)
/* Repeats that teach: faster than a finger keeps up, yet not bunched by a link that stalled. */
#define LONGEST_INTERVAL MILLISECONDS(100)
#define SHORTEST_INTERVAL MILLISECONDS(5)

enum { REPEATS_TO_LEARN = 2 };

static enum stroke count_repeat(struct cadence *cadence, int64_t gap)
{
    if (gap > LONGEST_INTERVAL || gap < SHORTEST_INTERVAL)
        cadence->gap = 0;
    cadence->interval = gap < LONGEST_INTERVAL ? gap : LONGEST_INTERVAL;
    cadence->repeats = min_of(cadence->repeats + 1, REPEATS_TO_LEARN);
    if (cadence->repeats == REPEATS_TO_LEARN && cadence->gap >= SHORTEST_DELAY)
        cadence->delay = cadence->gap;
    return STROKE_REPEAT;
}

enum stroke cadence_classify(struct cadence *cadence, keycode key, int64_t now)
{
    const int64_t gap = now - cadence->time;
    cadence->time = now;
    if (key != cadence->key || cadence->presses == 0 || gap > LONGEST_DELAY + DELAY_MARGIN) {
        *cadence = (struct cadence){.key = key, .time = now, .presses = 1, .delay = cadence->delay};
        return STROKE_PRESS;
    }
    if (cadence->presses > 1 && gap <= (cadence->repeats > 0 ? LATE_REPEAT : FIRST_INTERVAL))
        return count_repeat(cadence, gap);
    /* A gap after repeats is a lifted finger or a stalled link, never the delay. */
    cadence->gap = cadence->repeats > 0 ? 0 : gap;
    cadence->presses = 2;
    cadence->repeats = 0;
    return STROKE_PRESS;
}

int64_t cadence_held_until(const struct cadence *cadence)
{
    const int64_t silence = cadence->interval + REPEAT_MARGIN;
    if (cadence->repeats > 0)
        return cadence->time + (silence > SHORTEST_SILENCE ? silence : SHORTEST_SILENCE);
    return cadence->time + (cadence->delay > 0 ? cadence->delay + DELAY_MARGIN : UNSEEN_DELAY_WAIT);
}
