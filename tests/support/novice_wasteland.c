/* The novice's brain for wasteland: it runs right, jumps at walls and gaps, roughly, and stands to shoot. */
#include "support/novice_brain.h"

#include <math.h>
#include <string.h>

enum { STRIDE = 200 };

static bool tile_is(const struct sight *sight, double x, double y, const char *tiles)
{
    const struct map_report *map = &sight->now->map;
    const char *row = map->rows[(size_t)within(floor(y / map->tile_size), 0, (double)map->row_count - 1)];
    return strchr(tiles, row[(size_t)within(floor(x / map->tile_size), 0, (double)strlen(row) - 1)]) != NULL;
}

static bool is_grounded(const struct sight *sight)
{
    return fact_number(sight->me.facts, "grounded") != 0;
}

static bool is_mark_nearby(const struct sight *sight, const struct thing *thing)
{
    return fact_find(thing->facts, "target_x") &&
           fabs(fact_number(thing->facts, "target_x") - sight->me.x) < 150;
}

static bool is_needed_box(const struct sight *sight, const struct thing *thing)
{
    return thing_is(thing, KINDS("ammo")) && fact_number(&sight->now->facts, "ammo") == 0 &&
           fabs(thing->x - sight->me.x) < 600;
}

static bool is_foe_in_reach(const struct sight *sight, const struct thing *thing)
{
    const double height = is_grounded(sight) && thing_is(thing, KINDS("soldier")) ? 100 : 260;
    return thing_is(thing, KINDS("soldier", "boss")) && fabs(thing->x - sight->me.x) < 560 &&
           fabs(thing->y - sight->me.y) < height && !fact_is(thing->facts, "action", "dying");
}

static bool is_trap_ahead(const struct sight *sight, const struct thing *thing)
{
    const double ahead = thing->x - sight->me.x;
    return is_grounded(sight) && ahead > 40 && ahead < 200 &&
           (fact_number(thing->facts, "warning") || (fact_number(thing->facts, "active") && thing->h > 100));
}

static const struct thing *find(const struct sight *sight,
                                bool (*matches)(const struct sight *, const struct thing *))
{
    EACH_THING (thing, &sight->others)
        if (matches(sight, thing))
            return thing;
    return NULL;
}

static struct wish choose_way(const struct sight *sight)
{
    const struct thing me = sight->me;
    const struct thing *mark = find(sight, is_mark_nearby);
    if (mark)
        return (struct wish){.dx = me.x > fact_number(mark->facts, "target_x") ? STRIDE : -STRIDE,
                             .urgent = true};
    const struct thing *box = find(sight, is_needed_box);
    if (box)
        return (struct wish){.dx = box->x - me.x, .urgent = true};
    const struct thing *foe = find(sight, is_foe_in_reach);
    if (foe) {
        const bool turns = (foe->x > me.x) != fact_is(me.facts, "facing", "right");
        return (struct wish){.dx = turns ? 10 * way_of(foe->x - me.x) : 0,
                             .urgent = turns,
                             .buttons[ACTION_FIRE] = !fact_number(foe->facts, "shielded")};
    }
    return (struct wish){.dx = find(sight, is_trap_ahead) ? 0 : STRIDE};
}

/* In how many ticks to jump a bullet, or NAN. */
static double time_to_hurdle(const struct sight *sight)
{
    double when = NAN;
    EACH_THING (bullet, &sight->others) {
        if (!thing_is(bullet, KINDS("enemy_bullet")))
            continue;
        const double guess = fact_is(bullet->facts, "facing", "right") ? 8 : -8;
        const double ticks = (sight->me.x - bullet->x) / (bullet->vx != 0 ? bullet->vx : guess);
        if (ticks > 0 && ticks < 38 && fabs(bullet->y - sight->me.y) < 70)
            when = ticks - 22;
    }
    return when;
}

/* Likewise a wall or a gap. */
static double time_to_leap(const struct sight *sight, int32_t way)
{
    const double feet = sight->me.y + sight->me.h / 2;
    for (int32_t ahead = 0; ahead < 100; ahead += 8) {
        const double x = sight->me.x + way * ahead;
        if (tile_is(sight, x + way * 60, feet - 20, "#WX") || tile_is(sight, x, feet + 10, ".~^"))
            return ahead / 4.0 - 2;
    }
    return NAN;
}

struct wish wasteland_brain(const struct sight *sight, struct random *random)
{
    struct wish wish = choose_way(sight);
    double when = fabs(wish.dx) > 20 && is_grounded(sight) ? time_to_leap(sight, way_of(wish.dx)) : NAN;
    if (isnan(when))
        when = time_to_hurdle(sight);
    wish.jumps = !isnan(when);
    if (wish.jumps)
        wish.jump_delay = max_of(0, (int32_t)lround(chance_normal(random, when, 4)));
    return wish;
}
