/* The novice's brains for classic, invaders, mothership and reef. */
#include "sim/field.h"
#include "support/novice_brain.h"

#include <math.h>

struct wish classic_brain(const struct sight *sight, struct random *random)
{
    struct things dangers;
    struct things targets;
    things_choose(&dangers, sight, KINDS("alien", "bomb"));
    things_choose(&targets, sight, KINDS("alien"));
    return fixed_shooter(sight->me, &dangers, &targets, 20, 1440, random);
}

struct wish invaders_brain(const struct sight *sight, struct random *random)
{
    struct things dangers;
    struct things targets;
    things_choose(&dangers, sight, KINDS("missile", "bomb", "martian", "homing", "diver"));
    targets.count = 0;
    EACH_THING (thing, &sight->others) {
        if (fact_find(thing->facts, "target_x"))
            things_add(&dangers, (struct thing){.x = fact_number(thing->facts, "target_x"),
                                                .y = sight->me.y,
                                                .w = fact_number(thing->facts, "target_w"),
                                                .h = 60});
        if (thing_is(thing, KINDS("life")) && thing->y > 350 && thing->y < 500)
            things_add(&targets, *thing);
    }
    if (targets.count == 0)
        things_choose(&targets, sight, KINDS("marcher", "diver", "guard"));
    if (targets.count == 0)
        things_choose(&targets, sight, KINDS("saucer", "boss"));
    return fixed_shooter(sight->me, &dangers, &targets, 18, LANDSCAPE_WIDTH, random);
}

/* The leftmost of those kinds between two distances from the left edge. Being off the line counts too. */
static const struct thing *first_ahead(const struct sight *sight, const char *const kinds[], double from,
                                       double to, double off_line_weight)
{
    const struct thing *first = NULL;
    double least = INFINITY;
    EACH_THING (thing, &sight->others) {
        const double distance = thing->x + off_line_weight * fabs(thing->y - sight->me.y);
        if (thing->x > from && thing->x < to && distance < least && thing_is(thing, kinds)) {
            first = thing;
            least = distance;
        }
    }
    return first;
}

static struct wish dodge_up_or_down(struct wish wish, struct thing me, struct thing threat)
{
    wish.dy = sidestep(me.y, me.h, threat.y, threat.h, LANDSCAPE_HEIGHT);
    wish.urgent = true;
    return wish;
}

struct wish mothership_brain(const struct sight *sight, struct random *random)
{
    const struct thing me = sight->me;
    struct wish wish = {.dy = LANDSCAPE_HEIGHT / 2.0 - me.y, .buttons[ACTION_FIRE] = true};
    struct things dangers;
    struct thing threat;
    things_choose(&dangers, sight, KINDS("enemy_bullet"));
    if (coming_at(me, &dangers, 42, 10, &threat))
        return dodge_up_or_down(wish, me, threat);

    const struct thing *target = first_ahead(sight, KINDS("health", "power", "megakill"), 100, 450, 0);
    if (target == NULL)
        target = first_ahead(sight, KINDS("kamikaze"), 250, INFINITY, 0);
    if (target == NULL)
        target = first_ahead(sight, KINDS("mothership"), -INFINITY, INFINITY, 0);
    if (target != NULL)
        wish.dy = target->y + target->vy * (target->x - me.x) / 24 * chance_between(random, 0.3, 1.1) - me.y;
    return wish;
}

static void reef_dangers(const struct sight *sight, struct things *dangers)
{
    things_choose(dangers, sight, KINDS("urchin", "whirlpool", "boss"));
    EACH_THING (thing, &sight->others)
        if (thing_is(thing, KINDS("mine")) &&
            (fact_number(thing->facts, "warning") || fact_number(thing->facts, "hostile")))
            things_add(dangers, *thing);
    EACH_THING (thing, &sight->others)
        if (fact_is(thing->facts, "pattern", "lunge"))
            things_add(dangers, (struct thing){.kind = thing->kind,
                                               .x = sight->me.x,
                                               .y = fact_number(thing->facts, "lane"),
                                               .w = thing->w,
                                               .h = thing->h});
}

struct wish reef_brain(const struct sight *sight, struct random *random)
{
    static const char *const cooldowns[] = {"skill1_cooldown", "skill2_cooldown", "skill3_cooldown"};
    const struct thing me = sight->me;
    struct wish wish = {.buttons[ACTION_FIRE] = true};
    const int32_t skill = random_between(random, 0, COUNT_OF(cooldowns) - 1);
    wish.buttons[ACTION_SKILL1 + skill] =
        fact_number(&sight->now->facts, cooldowns[skill]) == 0 && random_chance(random, 15);

    struct things dangers;
    struct thing threat;
    reef_dangers(sight, &dangers);
    /* An urchin dead ahead is left to the gun. */
    if (coming_at(me, &dangers, 36, 15, &threat) &&
        !(thing_is(&threat, KINDS("urchin")) && fabs(threat.y - me.y) < 25 && threat.x > me.x + 80))
        return dodge_up_or_down(wish, me, threat);

    const struct thing *target = first_ahead(sight, KINDS("boss"), -INFINITY, INFINITY, 1);
    if (target == NULL)
        target = first_ahead(sight, KINDS("urchin", "pearl"), me.x + 200, INFINITY, 1);
    const double dy = target ? target->y - me.y : 0;
    wish.dy = way_is_barred(me, 0, within(dy, -130, 130), &dangers, 30) ? 0 : dy;
    return wish;
}
