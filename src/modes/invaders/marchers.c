/* Level 1: a rank of marchers, who go faster and fire more often the fewer they are. */
#include "modes/invaders/rules.h"

void invaders_muster_marchers(struct invaders *state)
{
    const struct invaders_marchers *marchers = &invaders_tuning(state)->marchers;
    const fixed speed = invaders_pace(state, marchers->speeds[MARCHERS - 1]);
    for (int32_t i = 0; i < MARCHERS; i++)
        invaders_enlist(
            state, KIND_MARCHER,
            (struct vec){LANDSCAPE.centre.x + (i - MARCHERS / 2) * marchers->spacing, marchers->top_y},
            (struct vec){speed, 0});
}

static bool is_at_edge(const struct actor *marcher)
{
    const struct box box = actor_box(marcher);
    return marcher->velocity.x > 0 ? box_bottom_right(box).x >= FIXED(LANDSCAPE_WIDTH)
                                   : box_top_left(box).x <= 0;
}

static void drop_and_turn(struct invaders *state, struct events *out)
{
    const struct invaders_marchers *marchers = &invaders_tuning(state)->marchers;
    bool landed = false;
    EACH_ACTOR (marcher, state->aliens) {
        marcher->at.y += marchers->drop;
        marcher->velocity.x = -marcher->velocity.x;
        landed |= invaders_muzzle(marcher).y > box_top_left(actor_box(&state->ship)).y;
    }
    events_add(out, landed ? EVENT_LANDING : EVENT_DROP, state->ship.at);
    if (!landed)
        return;
    EACH_ACTOR (marcher, state->aliens)
        marcher->at.y = marchers->top_y;
    invaders_lose_life(state, KIND_MARCHER, out);
}

void invaders_march(struct invaders *state, struct events *out)
{
    const struct invaders_marchers *marchers = &invaders_tuning(state)->marchers;
    const int32_t left = invaders_alien_count(state);
    bool at_edge = false;
    EACH_ACTOR (marcher, state->aliens) {
        marcher->velocity.x =
            sign_of(marcher->velocity.x) * invaders_alien_pace(state, marchers->speeds[left - 1]);
        actor_move(marcher);
        at_edge |= is_at_edge(marcher);
        marcher->timer -= marcher->timer > 0;
        if (marcher->timer > 0 || marcher->at.y > marchers->lowest_firing_y)
            continue;
        marcher->timer = invaders_wait(state, marchers->waits[left - 1]);
        invaders_launch(state, KIND_MISSILE, marcher,
                        (struct vec){0, invaders_shot_pace(state, marchers->missile_speed)});
        events_add(out, EVENT_MISSILE, marcher->at);
    }
    if (at_edge)
        drop_and_turn(state, out);
}
