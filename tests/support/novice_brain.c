#include "support/novice_brain.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { FORESIGHT_STEP = 6, WARY_MARGIN = 15, CLEARANCE = 45 };

const struct brain *brain_for(const struct mode *mode)
{
    static const struct brain brains[] = {
        {"classic", 10, classic_brain},  {"mothership", 7, mothership_brain},
        {"invaders", 8, invaders_brain}, {"wasteland", 4, wasteland_brain},
        {"reef", 6, reef_brain},         {"overdrive", 12, overdrive_brain},
    };
    for (size_t i = 0; i < COUNT_OF(brains); i++)
        if (strcmp(brains[i].mode, mode->id) == 0)
            return &brains[i];
    fprintf(stderr, "The novice has no brain for %s: add one in " __FILE__ "\n", mode->id);
    abort();
}

bool thing_is(const struct thing *thing, const char *const kinds[])
{
    for (; *kinds != NULL; kinds++)
        if (strcmp(thing->kind, *kinds) == 0)
            return true;
    return false;
}

void things_add(struct things *things, struct thing thing)
{
    if (things->count < COUNT_OF(things->list))
        things->list[things->count++] = thing;
}

void things_choose(struct things *chosen, const struct sight *sight, const char *const kinds[])
{
    chosen->count = 0;
    EACH_THING (thing, &sight->others)
        if (thing_is(thing, kinds))
            things_add(chosen, *thing);
}

bool coming_at(struct thing me, const struct things *dangers, int32_t horizon, double margin,
               struct thing *threat)
{
    for (int32_t ticks = 0; ticks <= horizon; ticks += FORESIGHT_STEP) {
        EACH_THING (danger, dangers) {
            const double x = danger->x + danger->vx * ticks;
            const double y = danger->y + danger->vy * ticks;
            if (fabs(x - me.x) < (danger->w + me.w) / 2 + margin &&
                fabs(y - me.y) < (danger->h + me.h) / 2 + margin) {
                *threat = *danger;
                threat->x = x;
                threat->y = y;
                return true;
            }
        }
    }
    return false;
}

bool way_is_barred(struct thing me, double dx, double dy, const struct things *dangers, int32_t horizon)
{
    for (int32_t half = 0; half < 2; half++) {
        struct thing threat;
        me.x += dx / 2;
        me.y += dy / 2;
        if (coming_at(me, dangers, horizon, WARY_MARGIN, &threat))
            return true;
    }
    return false;
}

double sidestep(double at, double size, double threat_at, double threat_size, double field)
{
    const double clear = (at < threat_at ? -1 : 1) * ((threat_size + size) / 2 + CLEARANCE);
    const bool has_room = threat_at + clear > size / 2 && threat_at + clear < field - size / 2;
    return threat_at + (has_room ? clear : -clear) - at;
}

static const struct thing *nearest_above(struct thing me, const struct things *targets, double width)
{
    const struct thing *nearest = NULL;
    double least = INFINITY;
    EACH_THING (target, targets) {
        const double distance = fabs(target->x - me.x) + 0.3 * (me.y - target->y);
        if (target->x > 0 && target->x < width && target->y > 0 && target->y < me.y - 150 &&
            distance < least) {
            nearest = target;
            least = distance;
        }
    }
    return nearest;
}

struct wish fixed_shooter(struct thing me, const struct things *dangers, const struct things *targets,
                          double shot_speed, double width, struct random *random)
{
    struct wish wish = {.buttons[ACTION_FIRE] = true};
    struct thing threat;
    if (coming_at(me, dangers, 48, WARY_MARGIN, &threat)) {
        wish.dx = sidestep(me.x, me.w, threat.x, threat.w, width);
        wish.urgent = true;
        return wish;
    }
    const struct thing *target = nearest_above(me, targets, width);
    if (target == NULL)
        return wish;
    const double lead = target->vx * (me.y - target->y) / shot_speed * chance_between(random, 0.3, 1.1);
    const double dx = within(target->x + lead, 100, width - 100) - me.x;
    wish.dx = way_is_barred(me, within(dx, -200, 200), 0, dangers, 36) ? 0 : dx;
    return wish;
}
