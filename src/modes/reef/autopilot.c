/* Ember hunts, gathers and dodges; Frost, who cannot be hurt, only hunts. */
#include "modes/reef/views.h"
#include "sim/pilot.h"

enum { HOME_X = FIXED(260), PEARL_RANGE = FIXED(320), HORIZON = 40, MARGIN = FIXED(40) };

/* The height of the urchin ahead that is soonest lined up with, or else the middle. */
static fixed hunting_height(const struct reef *reef, struct vec from)
{
    fixed height = FIXED(LANDSCAPE_HEIGHT / 2);
    fixed least = INT32_MAX;
    EACH_CONST_ACTOR (urchin, reef->urchins) {
        const fixed ahead = urchin->at.x - from.x;
        const fixed y = urchin->at.y + scale(urchin->velocity.y, ahead, reef_guns[REEF_EMBER].speed);
        const fixed effort = magnitude(y - from.y) + ahead / 3;
        if (ahead > FIXED(140) && effort < least) {
            least = effort;
            height = y;
        }
    }
    return height;
}

/* Small gaps are left alone: a shot is wide enough, and a steady swimmer is easier to follow. */
static struct vec settle(struct vec from, struct vec goal, struct vec slack)
{
    return (struct vec){magnitude(goal.x - from.x) < slack.x ? from.x : goal.x,
                        magnitude(goal.y - from.y) < slack.y ? from.y : goal.y};
}

static bool is_using(const struct reef_kraken *kraken, enum reef_pattern pattern)
{
    return kraken->pattern == pattern &&
           (kraken->stance == REEF_WINDING_UP || kraken->stance == REEF_ATTACKING);
}

static struct vec fighting_goal(const struct reef *reef, struct vec from)
{
    const struct reef_kraken *kraken = &reef->kraken;
    if (is_using(kraken, REEF_LUNGE)) {
        const int32_t side = kraken->lane < FIXED(LANDSCAPE_HEIGHT / 2) ? 1 : -1;
        return (struct vec){from.x, kraken->lane + side * FIXED(250)};
    }
    if (kraken->body.at.x < FIXED(700))
        return from;
    EACH_CONST_ACTOR (whirlpool, reef->whirlpools)
        if (kraken->pattern == REEF_SWEEP && whirlpool->velocity.y == 0 && whirlpool->at.x > from.x &&
            kraken->stance != REEF_ATTACKING)
            return settle(from, (struct vec){HOME_X, kraken->lane}, VEC(120, 40));
    return settle(from, (struct vec){HOME_X, kraken->body.at.y}, VEC(120, 90));
}

static struct vec ember_goal(const struct reef *reef, struct vec from)
{
    if (reef->kraken.body.hp > 0)
        return fighting_goal(reef, from);
    const struct actor *pearl = pool_nearest(POOL(reef->pearls), from);
    if (pearl && pearl->at.x > FIXED(80) && vec_distance(pearl->at, from) < PEARL_RANGE)
        return pearl->at;
    const struct actor *mine = &reef->mines[0];
    if (reef_mine_mood(reef) == REEF_MINE_TOOL && mine->id != 0 && mine->at.x > from.x &&
        vec_distance(mine->at, from) < PEARL_RANGE)
        return mine->at;
    return settle(from, (struct vec){HOME_X, hunting_height(reef, from)}, VEC(100, 24));
}

static void choose_skills(const struct reef *reef, struct command *command)
{
    const struct box ahead = {vec_add(reef->shooters[REEF_EMBER].at, VEC(280, 0)),
                              reef_skill_kinds[REEF_FLARE].size};
    const bool fighting = reef->kraken.body.hp > 0 && reef_combo_multiplier(&reef->kraken) > 1;
    int32_t near = 0;
    EACH_CONST_ACTOR (urchin, reef->urchins)
        near += box_overlaps(ahead, actor_box(urchin));
    EACH_CONST_ACTOR (whirlpool, reef->whirlpools)
        near += 2 * box_overlaps(ahead, actor_box(whirlpool));
    const int32_t urchins = pool_count(POOL(reef->urchins));
    command->held[ACTION_SKILL1] = near >= 2;
    command->held[ACTION_SKILL2] = reef->skills[REEF_NOVA].id == 0 && (fighting || urchins >= 4);
    command->held[ACTION_SKILL3] =
        reef->skills[REEF_SERPENT].id == 0 && reef->cooldowns[REEF_SERPENT] > 0 && (fighting || urchins >= 4);
}

static struct command fly_ember(const struct reef *reef)
{
    const struct actor *ember = &reef->shooters[REEF_EMBER];
    struct pilot pilot;
    pilot_begin(&pilot, (struct pilot_view){.self = actor_box(ember),
                                            .speed = {REEF_SWIM_SPEED, REEF_SWIM_SPEED},
                                            .bounds = LANDSCAPE,
                                            .margin = MARGIN,
                                            .horizon = HORIZON});
    pilot_avoid_pool(&pilot, POOL(reef->urchins));
    pilot_avoid_pool(&pilot, POOL(reef->whirlpools));
    pilot_avoid_pool(&pilot, &reef->kraken.body, 1);
    if (reef_mine_mood(reef) != REEF_MINE_TOOL)
        pilot_avoid_pool(&pilot, POOL(reef->mines));
    struct command command = pilot_steer(&pilot, ember_goal(reef, ember->at));
    choose_skills(reef, &command);
    return command;
}

static struct command fly_frost(const struct reef *reef)
{
    const struct vec from = reef->shooters[REEF_FROST].at;
    const fixed height =
        reef->kraken.body.hp > 0 ? reef->kraken.body.at.y + FIXED(90) : hunting_height(reef, from);
    const struct vec goal = settle(from, (struct vec){FIXED(480), height}, VEC(30, 24));
    return command_towards(goal.x - from.x, goal.y - from.y);
}

struct command reef_autopilot(const void *state, int32_t player)
{
    struct command command = player == REEF_EMBER ? fly_ember(state) : fly_frost(state);
    command.held[ACTION_FIRE] = true;
    return command;
}
