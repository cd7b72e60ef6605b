/* The patterns in which a boss calls up its sector's hazard. */
#include "modes/overdrive/rules/patterns.h"

/* It bows, and tosses its head. Each row of icicles hangs over the gaps of the last. */
bool overdrive_pattern_icefall(struct overdrive *state, struct events *events)
{
    enum { LEAP = 6 }; /* times as fast as it crouched */
    const struct pattern_figures *figures = overdrive_pattern_figures(state);
    struct boss *boss = &state->boss;
    const int32_t row = boss->stance_ticks / figures->period, ticks = boss->stance_ticks % figures->period;
    const int32_t strikes = figures->ticks + figures->ticks / LEAP;
    boss->detached = ticks < strikes;
    boss->core.velocity = VEC(0, ticks < figures->ticks ? figures->speed : -LEAP * figures->speed);
    if (row >= beats(state)) {
        boss->detached = false;
        return ticks >= figures->length;
    }
    if (ticks != strikes)
        return false;
    events_add(events, EVENT_SLAM, muzzle(&boss->core));
    overdrive_hang_icicles(state, boss->aim + row % 2 * FIXED(figures->apart / 2), figures->count,
                           FIXED(figures->apart), row % 2 ? boss->side : -boss->side, events);
    return false;
}

/* Thistles spring up on both sides of the ship, and it has only the pen between them to dodge in. */
bool overdrive_pattern_seeds(struct overdrive *state, struct events *events)
{
    const struct pattern_figures *figures = overdrive_pattern_figures(state);
    const struct boss *boss = &state->boss;
    const fixed pen = clamp(boss->aim, FIXED(figures->edge), FIXED(FIELD_WIDTH - figures->edge));
    if (boss->stance_ticks == 0) {
        events_add(events, EVENT_THORNS, boss->core.at);
        for (fixed x = wrap(pen + FIXED(figures->apart / 2), FIXED(figures->apart)); x < FIELD.size.x;
             x += FIXED(figures->apart))
            overdrive_lob(state, PATCH_THISTLE, muzzle(&boss->core), x);
    }
    return boss->stance_ticks >= figures->length;
}

/* A bramble takes the ship's side of the floor, and fans fall on what is left. */
bool overdrive_pattern_thicket(struct overdrive *state, struct events *events)
{
    const struct pattern_figures *figures = overdrive_pattern_figures(state);
    const struct boss *boss = &state->boss;
    if (boss->stance_ticks == 0)
        overdrive_grow_bramble(state, -inward(state), FIXED(figures->edge), events);
    if (beat(state, figures->beats) >= 0) {
        overdrive_drop_spread(state, muzzle(&boss->core),
                              FIELD.centre.x + inward(state) * FIXED(figures->apart), figures->count,
                              FIXED(figures->apart));
        events_add(events, EVENT_BOMB, boss->core.at);
    }
    return boss->stance_ticks >= figures->length;
}

/* A row of bonfires is lit from wall to wall. As it dies, the next is lit in its gaps. */
bool overdrive_pattern_embers(struct overdrive *state, struct events *events)
{
    const struct pattern_figures *figures = overdrive_pattern_figures(state);
    const struct boss *boss = &state->boss;
    const int32_t cycle = figures->count + figures->gap, count = beats(state) * cycle - figures->gap;
    const int32_t now = beat(state, count), step = now % cycle;
    if (now >= 0 && step < figures->count) {
        const int32_t way = now / cycle % 2 ? boss->side : -boss->side;
        const int32_t quarters = 4 * step - 2 * figures->count + 3;
        overdrive_lob(state, PATCH_BONFIRE, muzzle(&boss->core),
                      FIELD.centre.x + way * quarters * FIXED(figures->apart / 4));
        events_add(events, EVENT_BOMB, boss->core.at);
    }
    return now == count - 1;
}

bool overdrive_pattern_sunburst(struct overdrive *state, struct events *events)
{
    const struct pattern_figures *figures = overdrive_pattern_figures(state);
    if (beat(state, figures->beats) >= 0)
        overdrive_warn_of_flare(state, events);
    return state->boss.stance_ticks >= (figures->beats - 1) * figures->period + figures->length;
}
