/* What the files of the bosses' patterns share. */
#ifndef OVERDRIVE_PATTERNS_H
#define OVERDRIVE_PATTERNS_H

#include "modes/overdrive/rules/rules.h"

/* Which beat falls on this tick, or -1. */
static inline int32_t beat(const struct overdrive *state, int32_t count)
{
    const int32_t ticks = state->boss.stance_ticks, period = overdrive_pattern_figures(state)->period;
    return ticks % period == 0 && ticks / period < count ? ticks / period : -1;
}

/* A beat more once it is enraged, and on the harder settings. */
static inline int32_t beats(const struct overdrive *state)
{
    const int32_t count = overdrive_pattern_figures(state)->beats;
    return count + state->boss.enraged +
           min_of(overdrive_fury(state) / overdrive_tuning(state)->boss.fury_per_beat, count);
}

static inline struct vec muzzle(const struct actor *piece)
{
    return (struct vec){piece->at.x, piece->at.y + piece->size.y / 2};
}

static inline fixed ship_x(const struct overdrive *state)
{
    return overdrive_nearest_ship(state, state->boss.aim)->body.at.x;
}

static inline void fire(struct overdrive *state, const struct actor *piece, enum bomb_kind kind, fixed x,
                        struct events *events)
{
    if (piece->id == 0)
        return;
    overdrive_drop_bomb(state, kind, muzzle(piece), x);
    events_add(events, EVENT_BOMB, muzzle(piece));
}

/* -1 or 1: from the pattern's mark towards the middle of the field. */
static inline int32_t inward(const struct overdrive *state)
{
    return state->boss.aim < FIELD.centre.x ? 1 : -1;
}

/* patterns_body.c */
bool overdrive_pattern_sting(struct overdrive *state, struct events *events);
bool overdrive_pattern_slam(struct overdrive *state, struct events *events);
bool overdrive_pattern_pinch(struct overdrive *state, struct events *events);
bool overdrive_pattern_gore(struct overdrive *state, struct events *events);
bool overdrive_pattern_stampede(struct overdrive *state, struct events *events);

/* patterns_flight.c */
bool overdrive_pattern_swoop(struct overdrive *state, struct events *events);
bool overdrive_pattern_inferno(struct overdrive *state, struct events *events);
bool overdrive_pattern_flyby(struct overdrive *state, struct events *events);

/* patterns_hazards.c */
bool overdrive_pattern_icefall(struct overdrive *state, struct events *events);
bool overdrive_pattern_seeds(struct overdrive *state, struct events *events);
bool overdrive_pattern_thicket(struct overdrive *state, struct events *events);
bool overdrive_pattern_embers(struct overdrive *state, struct events *events);
bool overdrive_pattern_sunburst(struct overdrive *state, struct events *events);

/* patterns_shapes.c */
bool overdrive_pattern_ribbons(struct overdrive *state, struct events *events);
bool overdrive_pattern_petals(struct overdrive *state, struct events *events);
bool overdrive_pattern_wingbeat(struct overdrive *state, struct events *events);
bool overdrive_pattern_echo(struct overdrive *state, struct events *events);

#endif
