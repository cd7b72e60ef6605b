/* Heads for where a laser will meet an alien, and dodges on the way. */
#include "modes/classic/classic.h"

#include "modes/classic/swarm.h"
#include "sim/pilot.h"

/* Where to fire from. It errs ahead of the alien, which then flies into the stream of lasers. */
static fixed meeting_place(const struct classic *classic, const struct actor *alien)
{
    enum { EARLY_TICKS = 3 };
    const fixed closing = max_of(FIXED(LASER_SPEED) + alien->velocity.y, FIXED(LASER_SPEED / 2));
    const int32_t flight = max_of(0, classic->ship.at.y - alien->at.y) / closing;
    return swarm_foresee(classic, alien, flight + EARLY_TICKS).x;
}

/* Diving rows push the ship ahead of them, so it needs room on that side. */
static bool is_cornered_at(const struct actor *alien, fixed x)
{
    return alien->kind == BEE && (x - FIXED(FIELD_WIDTH / 2)) * sign_of(alien->velocity.x) > FIXED(380);
}

static fixed choose_goal(const struct classic *classic)
{
    const struct actor *ship = &classic->ship;
    fixed goal = FIXED(FIELD_WIDTH / 2);
    fixed least = INT32_MAX;
    EACH_CONST_ACTOR (alien, classic->aliens) {
        /* With a row about to pass, take the nearest gap rather than race across its tracks. */
        if (alien->kind == BEE && alien->velocity.y > 0 && alien->at.y > ship->at.y - FIXED(550) &&
            alien->at.y < ship->at.y && magnitude(alien->at.x - ship->at.x) < FIXED(400))
            return ship->at.x;
        const fixed x = meeting_place(classic, alien);
        if (x < FIXED(20) || x > FIXED(FIELD_WIDTH - 20) || alien->at.y > ship->at.y - FIXED(250) ||
            alien->at.y < FIXED(-200) || is_cornered_at(alien, x))
            continue;
        /* Near ones first, and low ones, which are harder to miss. */
        const fixed cost = magnitude(x - ship->at.x) + (ship->at.y - alien->at.y) / 4;
        if (cost < least) {
            least = cost;
            goal = x;
        }
    }
    return magnitude(goal - ship->at.x) < FIXED(25) ? ship->at.x : goal;
}

struct command classic_autopilot(const void *state, int32_t player)
{
    (void)player;
    const struct classic *classic = state;
    struct pilot pilot;
    pilot_begin(&pilot, (struct pilot_view){.self = actor_box(&classic->ship),
                                            .speed = UNITS(SHIP_SPEED, 0),
                                            .bounds = SHIP_LANE,
                                            .margin = FIXED(30),
                                            .horizon = 48});
    pilot_avoid_pool(&pilot, POOL(classic->bombs));
    EACH_CONST_ACTOR (alien, classic->aliens)
        pilot_avoid(&pilot, actor_box(alien), alien->velocity);
    struct command command = pilot_steer(&pilot, (struct vec){choose_goal(classic), classic->ship.at.y});
    command.held[ACTION_FIRE] = classic->act == ACT_WAIT || classic->act == ACT_ATTACK;
    return command;
}
