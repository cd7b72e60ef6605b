/* The boss's homing missile. It cuts off a ship that runs, so it must be shot, or side-stepped late. */
#include "modes/invaders/rules.h"

#include "sim/motion.h"

bool invaders_is_sprinting(const struct invaders *state, const struct actor *weapon)
{
    const struct invaders_homing *tuning = &invaders_tuning(state)->homing;
    return weapon->kind == KIND_HOMING && weapon->at.y >= tuning->sprint_y && weapon->at.y < tuning->blind_y;
}

/* The sideways speed that would bring a sprint down on a ship that keeps its own. */
static fixed collision_course(const struct invaders *state, const struct actor *homing)
{
    const struct invaders_homing *tuning = &invaders_tuning(state)->homing;
    const struct actor *ship = &state->ship;
    const fixed contact_y = ship->at.y - ship->size.y / 2;
    const int32_t ticks = (tuning->blind_y - homing->at.y) / tuning->sprint.fall +
                          (contact_y - tuning->blind_y) / invaders_shot_pace(state, tuning->last_fall);
    const struct box meeting = {vec_add(ship->at, vec_scale(ship->velocity, ticks, 1)), ship->size};
    return (box_kept_inside(meeting, LANDSCAPE).x - homing->at.x) / ticks;
}

void invaders_steer_homing(const struct invaders *state, struct actor *homing, struct events *out)
{
    const struct invaders_homing *tuning = &invaders_tuning(state)->homing;
    if (homing->at.y >= tuning->blind_y) {
        homing->velocity.y = invaders_shot_pace(state, tuning->last_fall);
        return;
    }
    const bool sprinting = invaders_is_sprinting(state, homing);
    const struct homing_leg *leg = sprinting ? &tuning->sprint : &tuning->stalk;
    if (sprinting && homing->velocity.y != leg->fall)
        events_add(out, EVENT_HOMING_SPRINT, homing->at);
    const fixed wanted = clamp(collision_course(state, homing), -leg->most_sideways, leg->most_sideways);
    homing->velocity = (struct vec){approach(homing->velocity.x, wanted, leg->agility), leg->fall};
    motion_bounce(homing, LANDSCAPE);
}
