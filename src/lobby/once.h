/*
 * Lets each event be seen and heard once. A joiner plays the same ticks again and again as its guesses
 * improve, and an event may then come back a little earlier, later or elsewhere.
 */
#ifndef LOBBY_ONCE_H
#define LOBBY_ONCE_H

#include "sim/event.h"

enum { MAX_TIMED_EVENTS = 512 };

struct timed_events {
    struct timed_event {
        struct event event;
        uint32_t tick;
        bool confirmed;
        bool paired; /* with one of the other list */
    } list[MAX_TIMED_EVENTS];
    size_t count;
};

/* Starts zeroed, but for `kinds`. */
struct once {
    const struct event_kind *kinds; /* the game's */
    struct timed_events told;       /* since the last sifting */
    struct timed_events shown;      /* and not confirmed yet */
};

/* What has not been shown before. */
struct fresh_events {
    struct events effects; /* with points only if they are confirmed */
    struct events points;  /* now confirmed, of events whose effects have been shown */
};

/* Between two siftings, tell it of each tick that is newly confirmed, and then of every tick that is guessed.
 */
void once_tell(struct once *once, uint32_t tick, bool confirmed, const struct events *events);
/* `confirmed` is how many ticks are. */
void once_sift(struct once *once, uint32_t confirmed, struct fresh_events *out);

#endif
