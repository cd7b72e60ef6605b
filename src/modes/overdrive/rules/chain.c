/* Kills in quick succession, and the points that they multiply. */
#include "modes/overdrive/rules/rules.h"

/* By the heat, and by a gate's bounty. */
static int32_t raised(const struct overdrive *state, int32_t points)
{
    const struct heat_step *heats = overdrive_tuning(state)->variants.heats;
    if (state->route.taken.boon == BOON_BOUNTY)
        points += percent_of(points, overdrive_routes(state)->gates.bounty_percent);
    return heats ? percent_of(points, heats[overdrive_heat(state)].points_percent) : points;
}

static int32_t score(struct overdrive *state, enum source source, int32_t points)
{
    const int32_t before = state->game.score;
    state->game.score = min_of(before + points, MAX_SCORE);
    state->points[source] += state->game.score - before;
    return points;
}

static enum source source_of_stage(const struct overdrive *state)
{
    return state->stage < BONUS_STAGE    ? SOURCE_WAVES
           : state->stage == BONUS_STAGE ? SOURCE_BONUS
                                         : SOURCE_BOSSES;
}

int32_t overdrive_award(struct overdrive *state, int32_t points)
{
    return score(state, source_of_stage(state), raised(state, points));
}

int32_t overdrive_earn(struct overdrive *state, int32_t points)
{
    return overdrive_earn_from(state, source_of_stage(state), points);
}

int32_t overdrive_worth(const struct overdrive *state, int32_t points, bool burning)
{
    const struct overdrive_tuning *tuning = overdrive_tuning(state);
    points *= overdrive_multiplier(state);
    if (burning)
        points *= overdrive_burn_multiplier(state);
    if (overdrive_shared_level(state, UPGRADE_GREED))
        points = percent_of(points, tuning->points.greed_percent);
    return raised(state, points);
}

int32_t overdrive_earn_from(struct overdrive *state, enum source source, int32_t points)
{
    return score(state, source, overdrive_worth(state, points, state->overdrive > 0));
}

void overdrive_extend_chain(struct overdrive *state, int32_t kills, struct vec at, struct events *events)
{
    enum { SHOWN_TICKS = 50 };
    const struct overdrive_tuning *tuning = overdrive_tuning(state);
    struct chain *chain = &state->chain;
    const int32_t before = overdrive_multiplier(state);
    overdrive_stoke(state, kills);
    chain->kills += kills;
    chain->best = max_of(chain->best, chain->kills);
    chain->ticks =
        overdrive_shared_level(state, UPGRADE_FUSE) ? tuning->chain.fuse_ticks : tuning->chain.ticks;
    const int32_t now = overdrive_multiplier(state);
    if (now > before) {
        chain->risen = SHOWN_TICKS;
        events_add(events, now == overdrive_most_multiplier(state) ? EVENT_CHAIN_TOP : EVENT_MULTIPLIER, at);
    }
}

static void fall_to(struct overdrive *state, int32_t level)
{
    state->chain.kills = max_of(0, level - 1) * overdrive_chain_step(state);
}

void overdrive_break_chain(struct overdrive *state, struct vec at, struct events *events)
{
    const int32_t level = overdrive_chain_level(state);
    if (level > 1)
        events_add(events, EVENT_CHAIN_LOST, at);
    fall_to(state, overdrive_shared_level(state, UPGRADE_FUSE) ? level / 2 : 1);
}

/* It holds while there is nothing to shoot: that pause is not the player's. */
void overdrive_run_chain(struct overdrive *state)
{
    const struct overdrive_tuning *tuning = overdrive_tuning(state);
    struct chain *chain = &state->chain;
    if (chain->kills == 0 || !overdrive_has_prey(state))
        return;
    chain->ticks -= overdrive_has_twist(state, TWIST_SHORT_FUSE) ? tuning->twists.fuse_speed : 1;
    if (chain->ticks <= 0) {
        fall_to(state, overdrive_chain_level(state) - 1);
        chain->ticks = tuning->chain.fall_ticks;
    }
}
