/* The patterns whose balls draw a figure in the air. */
#include "modes/overdrive/rules/patterns.h"

static void spread(struct overdrive *state, const struct actor *piece, fixed x, int32_t count, fixed gap,
                   struct events *events)
{
    overdrive_drop_spread(state, muzzle(piece), x, count, gap);
    events_add(events, EVENT_BOMB, muzzle(piece));
}

/* Streams side by side, which bend towards the middle: keep to the lane between two. */
bool overdrive_pattern_ribbons(struct overdrive *state, struct events *events)
{
    const struct pattern_figures *figures = overdrive_pattern_figures(state);
    const int32_t count = beats(state), now = beat(state, count);
    if (now >= 0)
        spread(state, &state->boss.core, state->boss.aim + inward(state) * now * FIXED(figures->shift),
               figures->count, FIXED(figures->apart), events);
    return now == count - 1;
}

/* A V that opens, then one that closes and lands in its gaps. */
bool overdrive_pattern_petals(struct overdrive *state, struct events *events)
{
    const struct pattern_figures *figures = overdrive_pattern_figures(state);
    const int32_t cycle = figures->count + figures->gap, count = beats(state) * cycle - figures->gap;
    const int32_t now = beat(state, count), step = now % cycle;
    if (now >= 0 && step < figures->count) {
        const int32_t gaps = now / cycle % 2 ? 2 * (figures->count - step) - 1 : 2 * step;
        spread(state, &state->boss.core, state->boss.core.at.x, gaps == 0 ? 1 : 2,
               gaps * FIXED(figures->apart), events);
    }
    return now == count - 1;
}

/* The wings take turns to throw a tight sheaf of feathers, too wide for one nudge. */
bool overdrive_pattern_wingbeat(struct overdrive *state, struct events *events)
{
    const struct pattern_figures *figures = overdrive_pattern_figures(state);
    const int32_t count = beats(state), now = beat(state, count);
    const struct actor *wing = &state->boss.parts[max_of(now, 0) % 2].body;
    if (now >= 0 && wing->id != 0)
        spread(state, wing, approach(wing->at.x, ship_x(state), FIXED(figures->shift)), figures->count,
               FIXED(figures->apart), events);
    return now == count - 1;
}

/* A ball for each place where the ship has been: its own track comes back down on it. */
bool overdrive_pattern_echo(struct overdrive *state, struct events *events)
{
    const int32_t count = beats(state), now = beat(state, count);
    if (now >= 0)
        fire(state, &state->boss.core, BOMB_BALL, ship_x(state), events);
    return now == count - 1;
}
