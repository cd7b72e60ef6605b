#include "support/novice_eyes.h"

#include <math.h>
#include <string.h>

enum { LEAST_DELAY = 15, MOST_DELAY = 18, BLUR = 12, FASTEST_BELIEVED = 40 };

double chance_between(struct random *random, double low, double high)
{
    return low + (high - low) * ldexp((double)(random_next(random) >> 11), -53);
}

double chance_normal(struct random *random, double mean, double deviation)
{
    const double radius = sqrt(-2 * log(1 - chance_between(random, 0, 1)));
    return mean + deviation * radius * cos(chance_between(random, 0, 2 * M_PI));
}

const struct fact *fact_find(const struct facts *facts, const char *name)
{
    for (size_t i = 0; i < facts->count; i++)
        if (strcmp(facts->list[i].name, name) == 0)
            return &facts->list[i];
    return NULL;
}

int32_t fact_number(const struct facts *facts, const char *name)
{
    const struct fact *fact = fact_find(facts, name);
    return fact ? fact->number : 0;
}

bool fact_is(const struct facts *facts, const char *name, const char *word)
{
    const struct fact *fact = fact_find(facts, name);
    return fact && fact->type == FACT_WORD && strcmp(fact->word, word) == 0;
}

void eyes_open(struct eyes *eyes, struct random *random)
{
    eyes->delay = random_between(random, LEAST_DELAY, MOST_DELAY);
}

static size_t glance_at(int32_t tick)
{
    return (size_t)(tick / GLANCE_TICKS) % GLANCES_KEPT;
}

void eyes_watch(struct eyes *eyes, const struct run *run, int32_t tick)
{
    if (tick % GLANCE_TICKS == 0)
        run_report(run, &eyes->glances[glance_at(tick)]);
}

static struct thing thing_of(const struct entity *entity)
{
    const struct box box = entity->box;
    return (struct thing){.kind = entity->kind,
                          .x = fixed_round(box.centre.x),
                          .y = fixed_round(box.centre.y),
                          .w = fixed_round(box.size.x),
                          .h = fixed_round(box.size.y),
                          .facts = &entity->facts};
}

static struct thing moving_thing(const struct entity *entity, const struct report *before)
{
    struct thing thing = thing_of(entity);
    for (const struct entity *was = before->entities; was < before->entities + before->entity_count; was++) {
        if (was->id != entity->id)
            continue;
        const double vx = (thing.x - fixed_round(was->box.centre.x)) / GLANCE_TICKS;
        const double vy = (thing.y - fixed_round(was->box.centre.y)) / GLANCE_TICKS;
        /* Any faster, and it has wrapped round. */
        if (fabs(vx) + fabs(vy) <= FASTEST_BELIEVED) {
            thing.vx = vx;
            thing.vy = vy;
        }
        break;
    }
    return thing;
}

bool eyes_look(const struct eyes *eyes, int32_t tick, struct random *random, struct sight *sight)
{
    sight->now = &eyes->glances[glance_at(tick)];
    sight->others.count = 0;
    if (sight->now->entity_count == 0)
        return false;
    sight->me = thing_of(&sight->now->entities[0]);
    const int32_t seen_at = floor_div(tick - eyes->delay, GLANCE_TICKS) * GLANCE_TICKS;
    if (seen_at < GLANCE_TICKS)
        return true;

    const struct report *seen = &eyes->glances[glance_at(seen_at)];
    for (size_t i = 1; i < seen->entity_count; i++) {
        struct thing thing = moving_thing(&seen->entities[i], &eyes->glances[glance_at(seen_at - 1)]);
        /* The eye follows a thing, and lags. */
        const double followed = (tick - seen_at) * chance_between(random, 0.5, 1.1);
        thing.x += thing.vx * followed + chance_normal(random, 0, BLUR);
        thing.y += thing.vy * followed + chance_normal(random, 0, BLUR);
        sight->others.list[sight->others.count++] = thing;
    }
    return true;
}
