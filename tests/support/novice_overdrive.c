/* The novice's brain for overdrive. */
#include "support/novice_brain.h"

#include <math.h>

enum { WIDTH = 1440, SHOT_SPEED = 44, SPARK_SEEN_Y = 1150, SPARK_WORTH_GOING = 420 };

/* Any offer or gate, by a number that stays the same for as long as they are up. */
static struct wish take_any(const struct sight *sight, const char *told_by, struct random *random)
{
    const struct entity *offers[MAX_ENTITIES];
    size_t count = 0;
    struct random whim = {0};
    for (size_t i = 0; i < sight->now->entity_count; i++) {
        const struct entity *entity = &sight->now->entities[i];
        const struct fact *name = fact_find(&entity->facts, told_by);
        if (name == NULL)
            continue;
        offers[count++] = entity;
        whim.state = random_next(&whim) + entity->id + (uint8_t)name->word[0];
    }
    if (count == 0)
        return (struct wish){.dx = 0};
    const double x = fixed_round(offers[random_between(&whim, 0, (int32_t)count - 1)]->box.centre.x);
    return (struct wish){.dx = x - sight->me.x + chance_normal(random, 0, 30)};
}

static const struct thing *spark_in_reach(const struct sight *sight)
{
    const struct thing *nearest = NULL;
    double least = SPARK_WORTH_GOING;
    EACH_THING (thing, &sight->others) {
        const double away = fabs(thing->x - sight->me.x);
        if (thing_is(thing, KINDS("spark", "pod")) && thing->y > SPARK_SEEN_Y && thing->y < sight->me.y &&
            away < least) {
            nearest = thing;
            least = away;
        }
    }
    return nearest;
}

/* It notices a full bar after a second or two, whatever is in the sky, and now and then presses too soon. */
static bool presses_the_button(const struct sight *sight, struct random *random)
{
    enum { NOTICES = 15, TOO_SOON = 2, NEARLY_FULL = 80 };
    const struct facts *facts = &sight->now->facts;
    if (fact_number(facts, "ready"))
        return random_chance(random, NOTICES);
    return fact_number(facts, "energy") >= NEARLY_FULL && random_chance(random, TOO_SOON);
}

struct wish overdrive_brain(const struct sight *sight, struct random *random)
{
    if (fact_is(&sight->now->facts, "act", "offer"))
        return take_any(sight, "upgrade", random);
    if (fact_is(&sight->now->facts, "act", "gate"))
        return take_any(sight, "sector", random);
    struct things dangers;
    struct things targets;
    things_choose(&dangers, sight, KINDS("alien", "bomb", "boss", "part"));
    things_choose(&targets, sight, KINDS("alien", "boss", "part"));
    const struct thing *spark = spark_in_reach(sight);
    struct wish wish = fixed_shooter(sight->me, &dangers, &targets, SHOT_SPEED, WIDTH, random);
    if (spark != NULL && !wish.urgent) {
        const double dx = spark->x - sight->me.x;
        wish.dx = way_is_barred(sight->me, within(dx, -200, 200), 0, &dangers, 36) ? 0 : dx;
    }
    wish.buttons[ACTION_SKILL1] = presses_the_button(sight, random);
    return wish;
}
