/* Ember hunts, gathers and dodges; Frost, who cannot be hurt, only hunts. */
#include "modes/reef/views.h"
#include "sim/pilot.h"

enum { HOME_X = FIXED(260), PEARL_RANGE = FIXED(320), HORIZON = 40, MARGIN = FIXED(40) };

enum { NEAREST_PREY = FIXED(140), LAST_PEARL_X = FIXED(80), CROWD = 4 };
enum { LUNGE_BERTH = FIXED(250), KRAKEN_NEAR_X = FIXED(700), FROST_X = FIXED(480), FROST_OFFSET = FIXED(90) };

static const struct vec gap_slack = UNITS(120, 40), fighting_slack = UNITS(120, 90),
                        hunting_slack = UNITS(100, 24), frost_slack = UNITS(30, 24);

/* The height of the urchin ahead that is soonest lined up with, or else the middle. */
static fixed hunting_height(const struct reef *state, struct vec from)
{
    fixed height = FIXED(LANDSCAPE_HEIGHT / 2);
    fixed least = INT32_MAX;
    EACH_CONST_ACTOR (urchin, state->urchins) {
        const fixed ahead = urchin->at.x - from.x;
        const fixed y =
            urchin->at.y + scale(urchin->velocity.y, ahead, reef_tuning(state)->guns[REEF_EMBER].speed);
        const fixed effort = magnitude(y - from.y) + ahead / 3;
        if (ahead > NEAREST_PREY && effort < least) {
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

static struct vec fighting_goal(const struct reef *state, struct vec from)
{
    const struct reef_kraken *kraken = &state->kraken;
    if (is_using(kraken, REEF_LUNGE)) {
        const int32_t side = kraken->lane < FIXED(LANDSCAPE_HEIGHT / 2) ? 1 : -1;
        return (struct vec){from.x, kraken->lane + side * LUNGE_BERTH};
    }
    if (kraken->body.at.x < KRAKEN_NEAR_X)
        return from;
    EACH_CONST_ACTOR (whirlpool, state->whirlpools)
        if (kraken->pattern == REEF_SWEEP && whirlpool->velocity.y == 0 && whirlpool->at.x > from.x &&
            kraken->stance != REEF_ATTACKING)
            return settle(from, (struct vec){HOME_X, kraken->lane}, gap_slack);
    return settle(from, (struct vec){HOME_X, kraken->body.at.y}, fighting_slack);
}

static struct vec ember_goal(const struct reef *state, struct vec from)
{
    if (reef_mines_are_drawn(state))
        return (struct vec){from.x, from.y < LANDSCAPE.centre.y ? LANDSCAPE.size.y : 0};
    if (state->kraken.body.hp > 0)
        return fighting_goal(state, from);
    const struct actor *pearl = pool_nearest(POOL(state->pearls), from);
    if (pearl && pearl->at.x > LAST_PEARL_X && vec_distance(pearl->at, from) < PEARL_RANGE)
        return pearl->at;
    const struct actor *mine = &state->mines[0];
    if (reef_mine_mood(state) == REEF_MINE_TOOL && mine->id != 0 && mine->at.x > from.x &&
        vec_distance(mine->at, from) < PEARL_RANGE)
        return mine->at;
    return settle(from, (struct vec){HOME_X, hunting_height(state, from)}, hunting_slack);
}

static void choose_skills(const struct reef *state, struct command *command)
{
    const struct box ahead = {
        vec_add(state->shooters[REEF_EMBER].at, (struct vec){reef_tuning(state)->cast.flare_ahead, 0}),
        reef_tuning(state)->skills[REEF_FLARE].size};
    const bool fighting = state->kraken.body.hp > 0 && reef_combo_multiplier(state) > 1;
    int32_t near = 0;
    EACH_CONST_ACTOR (urchin, state->urchins)
        near += box_overlaps(ahead, actor_box(urchin));
    EACH_CONST_ACTOR (whirlpool, state->whirlpools)
        near += 2 * box_overlaps(ahead, actor_box(whirlpool));
    const int32_t urchins = pool_count(POOL(state->urchins));
    command->held[ACTION_SKILL1] = near >= 2;
    command->held[ACTION_SKILL2] = state->skills[REEF_NOVA].id == 0 && (fighting || urchins >= CROWD);
    command->held[ACTION_SKILL3] = state->skills[REEF_SERPENT].id == 0 &&
                                   state->cooldowns[REEF_SERPENT] > 0 && (fighting || urchins >= CROWD);
}

static struct command fly_ember(const struct reef *state)
{
    const struct reef_tuning *tuning = reef_tuning(state);
    const struct actor *ember = &state->shooters[REEF_EMBER];
    struct pilot pilot;
    pilot_begin(&pilot, (struct pilot_view){.self = actor_box(ember),
                                            .speed = {tuning->ember.speed, tuning->ember.speed},
                                            .bounds = LANDSCAPE,
                                            .margin = MARGIN,
                                            .horizon = HORIZON});
    pilot_avoid_pool(&pilot, POOL(state->urchins));
    pilot_avoid_pool(&pilot, POOL(state->whirlpools));
    pilot_avoid_pool(&pilot, &state->kraken.body, 1);
    if (reef_mine_mood(state) != REEF_MINE_TOOL)
        pilot_avoid_pool(&pilot, POOL(state->mines));
    struct command command = pilot_steer(&pilot, ember_goal(state, ember->at));
    choose_skills(state, &command);
    return command;
}

static struct command fly_frost(const struct reef *state)
{
    const struct vec from = state->shooters[REEF_FROST].at;
    const fixed height =
        state->kraken.body.hp > 0 ? state->kraken.body.at.y + FROST_OFFSET : hunting_height(state, from);
    const struct vec goal = settle(from, (struct vec){FROST_X, height}, frost_slack);
    return command_towards(goal.x - from.x, goal.y - from.y);
}

struct command reef_autopilot(const void *memory, int32_t player)
{
    struct command command = player == REEF_EMBER ? fly_ember(memory) : fly_frost(memory);
    command.held[ACTION_FIRE] = true;
    return command;
}
