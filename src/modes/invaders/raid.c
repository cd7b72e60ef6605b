/* Level 2: divers, and the saucer that they shield. */
#include "modes/invaders/rules.h"

#include "sim/motion.h"

void invaders_muster_raid(struct invaders *state)
{
    const struct invaders_divers *divers = &invaders_tuning(state)->divers;
    for (int32_t i = 0; i < DIVERS; i++) {
        const int32_t way = random_sign(&state->game.random);
        const struct vec velocity = {way * invaders_pace(state, divers->posts[i].velocity.x),
                                     invaders_pace(state, divers->posts[i].velocity.y)};
        invaders_enlist(state, KIND_DIVER, divers->posts[i].at, velocity);
    }
    invaders_enlist(state, KIND_SAUCER, (struct vec){LANDSCAPE.centre.x, invaders_tuning(state)->saucer.y},
                    VEC(0, 0));
}

static void dive(struct invaders *state, struct actor *diver, struct events *out)
{
    const struct invaders_divers *divers = &invaders_tuning(state)->divers;
    const fixed usual = divers->posts[diver - state->aliens].velocity.x;
    diver->velocity.x = sign_of(diver->velocity.x) * invaders_alien_pace(state, usual);
    actor_move(diver);
    motion_bounce(diver, divers->space);
    diver->timer -= diver->timer > 0;
    if (diver->timer > 0 || diver->at.y > divers->lowest_bombing_y)
        return;
    const int32_t left = invaders_alien_count(state);
    diver->timer = invaders_wait(state, divers->waits[left - 1]);

    struct vec aim = vec_sub(state->ship.at, invaders_muzzle(diver));
    const fixed reach =
        scale(aim.y, sine(divers->widest_aim, FIXED(100)), cosine(divers->widest_aim, FIXED(100)));
    aim.x = clamp(aim.x, -reach, reach);
    invaders_launch(state, KIND_BOMB, diver,
                    vec_with_length(aim, invaders_shot_pace(state, divers->bomb_speed)));
    events_add(out, EVENT_BOMB, diver->at);
}

/* The martians sweep the marked ground from one side to the other. */
static void spray(struct invaders *state, struct events *out)
{
    const struct invaders_saucer *tuning = &invaders_tuning(state)->saucer;
    struct actor *saucer = &state->leader;
    if (saucer->timer % tuning->martian_period != 0)
        return;
    const fixed span = tuning->spray_width - 2 * invaders_kind(state, KIND_MARTIAN)->size.x;
    const fixed offset = scale(span, saucer->timer / tuning->martian_period, tuning->martians - 1) - span / 2;
    const struct vec target = {saucer->at.x + offset, state->ship.at.y};
    invaders_launch(
        state, KIND_MARTIAN, saucer,
        motion_aim(invaders_muzzle(saucer), target, invaders_shot_pace(state, tuning->martian_speed)));
    events_add(out, EVENT_MARTIAN, saucer->at);
    if (saucer->timer > 0)
        return;
    state->leader_act = LEADER_ROAMING;
    saucer->timer =
        invaders_wait(state, invaders_is_shielded(state) ? tuning->shielded_wait : tuning->bare_wait);
}

static void fly_saucer(struct invaders *state, struct events *out)
{
    const struct invaders_saucer *tuning = &invaders_tuning(state)->saucer;
    struct actor *saucer = &state->leader;
    const fixed speed = state->leader_act == LEADER_ROAMING ? invaders_pace(state, tuning->speed) : 0;
    const fixed wanted = clamp((state->ship.at.x - saucer->at.x) / tuning->closing_ticks, -speed, speed);
    saucer->velocity.x = speed ? approach(saucer->velocity.x, wanted, tuning->agility) : 0;
    actor_move(saucer);
    saucer->at = box_kept_inside(actor_box(saucer), LANDSCAPE);

    saucer->timer--;
    if (state->leader_act == LEADER_FIRING) {
        spray(state, out);
    } else if (saucer->timer <= 0 && state->leader_act == LEADER_CHARGING) {
        state->leader_act = LEADER_FIRING;
        saucer->timer = (tuning->martians - 1) * tuning->martian_period + 1;
    } else if (saucer->timer <= 0) {
        state->leader_act = LEADER_CHARGING;
        saucer->timer = invaders_notice(state, tuning->charge_ticks);
        events_add(out, EVENT_SPRAY_WARNING, saucer->at);
    }
}

void invaders_raid(struct invaders *state, struct events *out)
{
    EACH_ACTOR (diver, state->aliens)
        dive(state, diver, out);
    fly_saucer(state, out);
}
