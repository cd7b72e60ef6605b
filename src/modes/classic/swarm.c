/* The aliens of a wave: how they line up and move. */
#include "modes/classic/rules.h"

static struct vec place_of(const struct classic *state, const struct actor *alien, int32_t clock)
{
    const struct vec at = classic_wave(state)->path(
        (struct path_point){(int32_t)(alien - state->aliens), clock, classic_cycle(state) > 0});
    return (struct vec){classic_is_mirrored(state) ? FIXED(FIELD_WIDTH) - at.x : at.x, at.y};
}

void classic_swarm_muster(struct classic *state)
{
    const struct classic_wave *wave = classic_wave(state);
    const struct actor alien = {.kind = (int32_t)classic_species(state), .size = wave->size};
    for (int32_t place = 0; place < wave->count; place++)
        state->aliens[place] = actor_born(&state->game, alien);
    classic_swarm_regroup(state);
}

void classic_swarm_regroup(struct classic *state)
{
    state->swarm = (struct swarm){.clock = 0};
    EACH_ACTOR (alien, state->aliens) {
        alien->at = place_of(state, alien, 0);
        alien->velocity = VEC(0, 0);
        alien->timer = 0;
    }
}

struct vec classic_swarm_foresee(const struct classic *state, const struct actor *alien, int32_t ticks)
{
    if (alien->kind == BEE || state->act != ACT_ATTACK)
        return vec_add(alien->at, vec_scale(alien->velocity, ticks, 1));
    return place_of(state, alien, state->swarm.clock + ticks * classic_pace(state));
}

void classic_destroy_alien(struct classic *state, struct actor *alien, int32_t points, struct events *out)
{
    game_award(&state->game, out, EVENT_EXPLOSION + alien->kind, alien->at, points);
    actor_remove(alien);
}

static bool is_diving(const struct swarm *swarm)
{
    return swarm->leg % 2 == 0;
}

/* A dive goes on while a bee is low, as a crossing in the ship's lane could not be dodged. */
static bool leg_is_over(const struct classic *state)
{
    const struct classic_bees *bees = &classic_tuning(state)->bees;
    EACH_CONST_ACTOR (bee, state->aliens)
        if (bee->at.y > bees->lowest_crossing)
            return false;
    return state->swarm.leg_ticks >= (is_diving(&state->swarm) ? bees->dive_ticks : bees->crossing_ticks);
}

static struct vec bee_velocity(const struct classic *state)
{
    const struct classic_bees *bees = &classic_tuning(state)->bees;
    const int32_t pace = classic_pace(state);
    const struct vec velocity = is_diving(&state->swarm)
                                    ? vec_scale(bees->dive, min_of(pace, bees->fastest_dive), FULL_PACE)
                                    : vec_scale(bees->crossing, pace, FULL_PACE);
    /* The twist: they turn back as each dive ends, so a crossing still shows which way the next will go. */
    const int32_t dives_ended = (state->swarm.leg + 1) / 2;
    const bool turned = classic_cycle(state) > 0 && dives_ended % 2 == 1;
    return (struct vec){turned != classic_is_mirrored(state) ? -velocity.x : velocity.x, velocity.y};
}

static void fly_bees(struct classic *state)
{
    /* How far outside the field a bee comes back. The rest of the ring lies beyond the other side. */
    enum { SIDE_MARGIN = 79, TOP_MARGIN = 40 };
    if (leg_is_over(state)) {
        state->swarm.leg++;
        state->swarm.leg_ticks = 0;
    }
    state->swarm.leg_ticks++;
    const struct vec velocity = bee_velocity(state);
    const int32_t ring = classic_tuning(state)->bees.ring;
    const int32_t ring_start = velocity.x > 0 ? -SIDE_MARGIN : FIELD_WIDTH + SIDE_MARGIN - ring;
    EACH_ACTOR (bee, state->aliens) {
        bee->velocity = velocity;
        bee->at.x = on_ring(bee->at.x + velocity.x, ring_start, ring);
        bee->at.y = on_ring(bee->at.y + velocity.y, -TOP_MARGIN, FIELD_HEIGHT + 2 * TOP_MARGIN);
    }
}

static void follow_paths(struct classic *state)
{
    enum { LONGEST_STEP = FIXED(100) }; /* anything more is a jump to the other end of a ring */
    state->swarm.clock += classic_pace(state);
    EACH_ACTOR (alien, state->aliens) {
        const struct vec next = place_of(state, alien, state->swarm.clock);
        const struct vec step = vec_sub(next, alien->at);
        if (magnitude(step.x) + magnitude(step.y) < LONGEST_STEP)
            alien->velocity = step;
        alien->at = next;
    }
}

void classic_swarm_move(struct classic *state)
{
    if (classic_species(state) == BEE)
        fly_bees(state);
    else
        follow_paths(state);
}
