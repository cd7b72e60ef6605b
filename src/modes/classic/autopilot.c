/* Heads for where a laser will meet an alien, and dodges on the way. */
#include "modes/classic/views.h"

#include "sim/pilot.h"

enum {
    HORIZON = 48,
    MARGIN = FIXED(30),
    AIM_SLACK = FIXED(25),
    CORNER = FIXED(380),    /* from the middle */
    ROW_ABOVE = FIXED(550), /* a diving bee this near is about to pass */
    ROW_BESIDE = FIXED(400),
    /* Aliens outside these are not worth a shot. */
    LOWEST_TARGET = FIXED(SHIP_Y - 250),
    HIGHEST_TARGET = FIXED(-200),
    EDGE = FIXED(20),
};

/* Where to fire from. It errs ahead of the alien, which then flies into the stream of lasers. */
static fixed meeting_place(const struct classic *state, const struct actor *alien)
{
    enum { EARLY_TICKS = 3 };
    const fixed speed = classic_tuning(state)->laser.speed;
    const fixed closing = max_of(speed + alien->velocity.y, speed / 2);
    const int32_t flight = max_of(0, state->ship.at.y - alien->at.y) / closing;
    return classic_swarm_foresee(state, alien, flight + EARLY_TICKS).x;
}

/* Diving rows push the ship ahead of them, so it needs room on that side. */
static bool is_cornered_at(const struct actor *alien, fixed x)
{
    return alien->kind == BEE && (x - FIXED(FIELD_WIDTH / 2)) * sign_of(alien->velocity.x) > CORNER;
}

static fixed choose_goal(const struct classic *state)
{
    const struct actor *ship = &state->ship;
    fixed goal = FIXED(FIELD_WIDTH / 2);
    fixed least = INT32_MAX;
    EACH_CONST_ACTOR (alien, state->aliens) {
        /* With a row about to pass, take the nearest gap rather than race across its tracks. */
        if (alien->kind == BEE && alien->velocity.y > 0 && alien->at.y > ship->at.y - ROW_ABOVE &&
            alien->at.y < ship->at.y && magnitude(alien->at.x - ship->at.x) < ROW_BESIDE)
            return ship->at.x;
        const fixed x = meeting_place(state, alien);
        if (x < EDGE || x > FIXED(FIELD_WIDTH) - EDGE || alien->at.y > LOWEST_TARGET ||
            alien->at.y < HIGHEST_TARGET || is_cornered_at(alien, x))
            continue;
        /* Near ones first, and low ones, which are harder to miss. */
        const fixed cost = magnitude(x - ship->at.x) + (ship->at.y - alien->at.y) / 4;
        if (cost < least) {
            least = cost;
            goal = x;
        }
    }
    return magnitude(goal - ship->at.x) < AIM_SLACK ? ship->at.x : goal;
}

struct command classic_autopilot(const void *memory, int32_t player)
{
    (void)player;
    const struct classic *state = memory;
    struct pilot pilot;
    pilot_begin(&pilot, (struct pilot_view){.self = actor_box(&state->ship),
                                            .speed = {classic_tuning(state)->ship.speed, 0},
                                            .bounds = SHIP_LANE,
                                            .margin = MARGIN,
                                            .horizon = HORIZON});
    pilot_avoid_pool(&pilot, POOL(state->bombs));
    EACH_CONST_ACTOR (alien, state->aliens)
        pilot_avoid(&pilot, actor_box(alien), alien->velocity);
    struct command command = pilot_steer(&pilot, (struct vec){choose_goal(state), state->ship.at.y});
    command.held[ACTION_FIRE] = state->act == ACT_WAIT || state->act == ACT_ATTACK;
    return command;
}
