/* Level 2: divers, and the saucer that they shield. */
#include "modes/invaders/rules.h"

#include "sim/motion.h"

enum {
    DIVERS = 3,
    LOWEST_BOMBING_Y = 380, /* from any lower there would be no time to dodge */
    BOMB_SPEED = FIXED(6),
    WIDEST_AIM = 35, /* degrees from straight down */
    SAUCER_Y = 112,
    SAUCER_SPEED = FIXED(3),
    SAUCER_AGILITY = FIXED_RATIO(1, 8),
    CHARGE_TICKS = 54,
    MARTIANS = 5,
    MARTIAN_PERIOD = 7,
    MARTIAN_SPEED = FIXED(13)
};

static const struct box diving_space = {UNITS(LANDSCAPE_WIDTH / 2, 365), UNITS(LANDSCAPE_WIDTH, 370)};

void invaders_muster_raid(struct invaders *state)
{
    for (int32_t i = 0; i < DIVERS; i++) {
        const int32_t way = random_sign(&state->game.random);
        const struct vec velocity = {way * invaders_pace(state, FIXED(3) + i * FIXED_RATIO(1, 2)),
                                     invaders_pace(state, FIXED(2) + i * FIXED_RATIO(1, 4))};
        invaders_enlist(state, KIND_DIVER, VEC(240 + 400 * i, 250 + 70 * i), velocity);
    }
    invaders_enlist(state, KIND_SAUCER, VEC(LANDSCAPE_WIDTH / 2, SAUCER_Y), VEC(0, 0));
}

static void dive(struct invaders *state, struct actor *diver, struct events *out)
{
    actor_move(diver);
    motion_bounce(diver, diving_space);
    diver->timer -= diver->timer > 0;
    if (diver->timer > 0 || diver->at.y > FIXED(LOWEST_BOMBING_Y))
        return;
    const int32_t left = invaders_alien_count(state);
    diver->timer = invaders_wait(state, 25 + 20 * left, 50 + 35 * left);

    struct vec aim = vec_sub(state->ship.at, invaders_muzzle(diver));
    const fixed reach = scale(aim.y, sine(WIDEST_AIM, FIXED(100)), cosine(WIDEST_AIM, FIXED(100)));
    aim.x = clamp(aim.x, -reach, reach);
    invaders_launch(state, KIND_BOMB, diver, vec_with_length(aim, invaders_pace(state, BOMB_SPEED)));
    events_add(out, EVENT_BOMB, diver->at);
}

/* The martians sweep the marked ground from one side to the other. */
static void spray(struct invaders *state, struct events *out)
{
    struct actor *saucer = &state->leader;
    if (saucer->timer % MARTIAN_PERIOD != 0)
        return;
    const fixed span = FIXED(SPRAY_WIDTH) - 2 * invaders_kinds[KIND_MARTIAN].size.x;
    const fixed offset = scale(span, saucer->timer / MARTIAN_PERIOD, MARTIANS - 1) - span / 2;
    const struct vec target = {saucer->at.x + offset, state->ship.at.y};
    invaders_launch(state, KIND_MARTIAN, saucer,
                    motion_aim(invaders_muzzle(saucer), target, invaders_pace(state, MARTIAN_SPEED)));
    events_add(out, EVENT_MARTIAN, saucer->at);
    if (saucer->timer > 0)
        return;
    saucer->step = LEADER_ROAMING;
    saucer->timer =
        invaders_is_shielded(state) ? invaders_wait(state, 180, 360) : invaders_wait(state, 45, 130);
}

static void fly_saucer(struct invaders *state, struct events *out)
{
    struct actor *saucer = &state->leader;
    const fixed speed = saucer->step == LEADER_ROAMING ? invaders_pace(state, SAUCER_SPEED) : 0;
    const fixed wanted = clamp((state->ship.at.x - saucer->at.x) / 24, -speed, speed);
    saucer->velocity.x = speed ? approach(saucer->velocity.x, wanted, SAUCER_AGILITY) : 0;
    actor_move(saucer);
    saucer->at = box_kept_inside(actor_box(saucer), LANDSCAPE);

    saucer->timer--;
    if (saucer->step == LEADER_FIRING) {
        spray(state, out);
    } else if (saucer->timer <= 0 && saucer->step == LEADER_CHARGING) {
        saucer->step = LEADER_FIRING;
        saucer->timer = (MARTIANS - 1) * MARTIAN_PERIOD + 1;
    } else if (saucer->timer <= 0) {
        saucer->step = LEADER_CHARGING;
        saucer->timer = CHARGE_TICKS;
        events_add(out, EVENT_SPRAY_WARNING, saucer->at);
    }
}

void invaders_raid(struct invaders *state, struct events *out)
{
    EACH_ACTOR (diver, state->aliens)
        dive(state, diver, out);
    fly_saucer(state, out);
}
