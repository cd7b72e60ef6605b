/*
 * What happened in a tick. The rules report only which event and where; the mode's table of event kinds
 * says how each is named, heard and seen, and nothing that follows from it feeds back into the rules.
 */
#ifndef SIM_EVENT_H
#define SIM_EVENT_H

#include "base/geometry.h"
#include "gen/art_ids.h"
#include "gen/sound_ids.h"

struct burst {
    int32_t count;
    fixed speed;      /* of the fastest particle, a tick */
    int32_t ticks;    /* how long the longest lives */
    fixed gravity;    /* debris falls, bubbles rise */
    enum ink inks[3]; /* as a particle ages */
};

struct event_kind {
    const char *name; /* for the headless protocol, where kinds that share a name add up; NULL for none */
    enum sound_id sound;
    enum sprite_id animation; /* played once at the place */
    struct burst burst;
    int32_t shake;  /* ticks */
    enum ink flash; /* of the field's edge */
    bool grand;     /* its points are shown large, across the field */
};

struct event {
    int32_t kind; /* index into the mode's event kinds */
    struct vec at;
    int32_t points; /* floated up from the place, unless 0 */
};

enum { MAX_EVENTS = 128 };

struct events {
    struct event list[MAX_EVENTS];
    size_t count;
};

static inline void events_add_points(struct events *events, int32_t kind, struct vec at, int32_t points)
{
    if (events->count < MAX_EVENTS)
        events->list[events->count++] = (struct event){kind, at, points};
}

static inline void events_add(struct events *events, int32_t kind, struct vec at)
{
    events_add_points(events, kind, at, 0);
}

#endif
