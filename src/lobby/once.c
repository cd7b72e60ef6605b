#include "lobby/once.h"

#include "lobby/message.h"

#include <string.h>

/* How far a correction can move an event, as when another shot turns out to have killed an alien first. */
enum { FARTHEST_TICKS = MAX_LEAD / 2, FARTHEST_PLACE = FIXED(240) };

static void add(struct timed_events *events, struct timed_event event)
{
    if (events->count < MAX_TIMED_EVENTS)
        events->list[events->count++] = event;
}

void once_tell(struct once *once, uint32_t tick, bool confirmed, const struct events *events)
{
    for (size_t i = 0; i < events->count; i++)
        add(&once->told, (struct timed_event){events->list[i], tick, confirmed, false});
}

/* Kinds that share a name are variants, such as the notes of a rising scale. */
static bool are_alike(const struct once *once, int32_t a, int32_t b)
{
    const char *first = once->kinds[a].name, *second = once->kinds[b].name;
    return a == b || (first && second && strcmp(first, second) == 0);
}

static bool is_near(const struct timed_event *a, const struct timed_event *b, int32_t ticks, fixed distance)
{
    return magnitude((int32_t)(a->tick - b->tick)) <= ticks &&
           magnitude(a->event.at.x - b->event.at.x) <= distance &&
           magnitude(a->event.at.y - b->event.at.y) <= distance;
}

static void pair_up(struct once *once, int32_t ticks, fixed distance)
{
    for (struct timed_event *told = once->told.list; told < once->told.list + once->told.count; told++) {
        for (size_t i = 0; i < once->shown.count && !told->paired; i++) {
            struct timed_event *shown = &once->shown.list[i];
            if (!shown->paired && is_near(told, shown, ticks, distance) &&
                are_alike(once, told->event.kind, shown->event.kind))
                told->paired = shown->paired = true;
        }
    }
}

/* As a guessed hit does, when it is confirmed as a kill. */
static bool became_another(const struct once *once, const struct timed_event *shown)
{
    for (size_t i = 0; i < once->told.count; i++)
        if (once->told.list[i].confirmed && is_near(&once->told.list[i], shown, 0, 0))
            return true;
    return false;
}

/* An event that was shown and has gone is remembered for a while, in case it comes back. */
static void keep_unpaired(struct once *once, uint32_t confirmed)
{
    struct timed_events *shown = &once->shown;
    size_t kept = 0;
    for (size_t i = 0; i < shown->count; i++)
        if (!shown->list[i].paired && shown->list[i].tick + FARTHEST_TICKS >= confirmed &&
            !became_another(once, &shown->list[i]))
            shown->list[kept++] = shown->list[i];
    shown->count = kept;
}

void once_sift(struct once *once, uint32_t confirmed, struct fresh_events *out)
{
    /* The likeliest pairs first, so that a new event does not pass for an old one beside it. */
    pair_up(once, 0, 0);
    pair_up(once, 0, FARTHEST_PLACE);
    pair_up(once, FARTHEST_TICKS, FARTHEST_PLACE);
    keep_unpaired(once, confirmed);
    out->effects.count = out->points.count = 0;
    for (const struct timed_event *told = once->told.list; told < once->told.list + once->told.count;
         told++) {
        const int32_t points = told->confirmed ? told->event.points : 0;
        if (!told->paired || points != 0)
            events_add_points(told->paired ? &out->points : &out->effects, told->event.kind, told->event.at,
                              points);
        if (!told->confirmed)
            add(&once->shown, (struct timed_event){.event = told->event, .tick = told->tick});
    }
    once->told.count = 0;
}
