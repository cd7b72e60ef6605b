/* Level 1: a rank of marchers, who go faster and fire more often the fewer they are. */
#include "modes/invaders/rules.h"

enum { MARCHERS = 5, SPACING = 176, TOP_Y = 104, DROP = 30, MISSILE_SPEED = FIXED(3) };

/* By the number left. */
static const struct {
    fixed speed;
    int32_t shortest_wait, longest_wait;
} ranks[MARCHERS + 1] = {
    [5] = {FIXED_RATIO(3, 2), 110, 330}, [4] = {FIXED(2), 90, 260},
    [3] = {FIXED_RATIO(5, 2), 70, 190},  [2] = {FIXED_RATIO(7, 2), 50, 130},
    [1] = {FIXED_RATIO(9, 2), 35, 75},
};

void invaders_muster_marchers(struct invaders *state)
{
    const fixed speed = invaders_pace(state, ranks[MARCHERS].speed);
    for (int32_t i = 0; i < MARCHERS; i++)
        invaders_enlist(state, KIND_MARCHER, VEC(LANDSCAPE_WIDTH / 2 + (i - MARCHERS / 2) * SPACING, TOP_Y),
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
    bool landed = false;
    EACH_ACTOR (marcher, state->aliens) {
        marcher->at.y += FIXED(DROP);
        marcher->velocity.x = -marcher->velocity.x;
        landed |= invaders_muzzle(marcher).y > box_top_left(actor_box(&state->ship)).y;
    }
    events_add(out, landed ? EVENT_LANDING : EVENT_DROP, state->ship.at);
    if (!landed)
        return;
    EACH_ACTOR (marcher, state->aliens)
        marcher->at.y = FIXED(TOP_Y);
    invaders_lose_life(state, out);
    state->overrun = state->lives == 0;
}

void invaders_march(struct invaders *state, struct events *out)
{
    const int32_t left = invaders_alien_count(state);
    bool at_edge = false;
    EACH_ACTOR (marcher, state->aliens) {
        marcher->velocity.x = sign_of(marcher->velocity.x) * invaders_pace(state, ranks[left].speed);
        actor_move(marcher);
        at_edge |= is_at_edge(marcher);
        if (--marcher->timer > 0)
            continue;
        marcher->timer = invaders_wait(state, ranks[left].shortest_wait, ranks[left].longest_wait);
        invaders_launch(state, KIND_MISSILE, marcher, (struct vec){0, invaders_pace(state, MISSILE_SPEED)});
        events_add(out, EVENT_MISSILE, marcher->at);
    }
    if (at_edge)
        drop_and_turn(state, out);
}
