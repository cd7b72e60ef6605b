#include "lobby/slides.h"

#include "play/play.h"

/* Each frame takes away a part of an offset, and a little more so that it ends. */
enum { FRAMES_TO_SETTLE = 8, LEAST_STEP = FIXED(1) };
/* The guess at the partner changes a little at every tick, which is smooth already. */
enum { SHIPS_LEEWAY = FIXED(64) };

static struct slide *find(struct slides *slides, uint32_t id)
{
    for (struct slide *slide = slides->list; slide < slides->list + slides->count; slide++)
        if (slide->id == id)
            return slide;
    return NULL;
}

/* The players come first in a report. */
void slides_correct(struct slides *slides, const struct run *run)
{
    const struct report *report = play_report(run);
    for (size_t i = 0; i < report->entity_count; i++) {
        struct slide *slide = find(slides, report->entities[i].id);
        const struct vec change = slide ? vec_sub(slide->at, report->entities[i].box.centre) : VEC(0, 0);
        if (slide &&
            (i >= MAX_PLAYERS || magnitude(change.x) > SHIPS_LEEWAY || magnitude(change.y) > SHIPS_LEEWAY))
            slide->offset = vec_add(slide->offset, change);
    }
}

void slides_move_hits(struct slides *slides, const struct run *confirmed, struct events *events)
{
    if (events->count == 0)
        return;
    const struct report *report = play_report(confirmed);
    for (struct event *event = events->list; event < events->list + events->count; event++) {
        for (const struct entity *ship = report->entities; ship < report->entities + MAX_PLAYERS; ship++) {
            const struct slide *slide = find(slides, ship->id);
            if (slide && event->at.x == ship->box.centre.x && event->at.y == ship->box.centre.y) {
                event->at = slide->drawn;
                break;
            }
        }
    }
}

/* NULL for an entity that was not made from an actor of the state. */
static struct actor *actor_in(struct run *run, const struct entity *entity)
{
    const uintptr_t offset = (uintptr_t)entity->actor - (uintptr_t)run->state.bytes;
    return offset < run->mode->state_size ? (void *)(run->state.bytes + offset) : NULL;
}

static fixed settled(fixed offset)
{
    return approach(offset, 0, magnitude(offset) / FRAMES_TO_SETTLE + LEAST_STEP);
}

/* What is born in a guess has no lasting id. */
void slides_apply(struct slides *slides, struct run *run)
{
    static struct slides last;
    const struct game *game = &run->state.game;
    last = *slides;
    slides->count = 0;
    const struct report *report = play_report(run);
    for (size_t i = 0; i < report->entity_count; i++) {
        struct actor *actor = actor_in(run, &report->entities[i]);
        if (!actor || actor->id > game->guess.last_sure_id)
            continue;
        const struct slide *old = find(&last, actor->id);
        const struct vec offset =
            old ? (struct vec){settled(old->offset.x), settled(old->offset.y)} : VEC(0, 0);
        slides->list[slides->count++] =
            (struct slide){actor->id, actor->at, vec_add(actor->at, offset), offset};
        actor->at = vec_add(actor->at, offset);
    }
}
