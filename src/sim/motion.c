#include "sim/motion.h"

void motion_steer(struct actor *actor, const struct command *command, struct vec speed, struct box bounds)
{
    const struct vec before = actor->at;
    struct vec goal = {before.x + command_x(command) * speed.x, before.y + command_y(command) * speed.y};
    if (command->aiming && command_x(command) == 0 && command_y(command) == 0)
        goal = (struct vec){approach(before.x, command->aim.x, speed.x),
                            approach(before.y, command->aim.y, speed.y)};
    actor->velocity = vec_sub(box_kept_inside((struct box){goal, actor->size}, bounds), before);
    actor_move(actor);
}

struct vec motion_aim(struct vec from, struct vec target, fixed speed)
{
    const struct vec gap = vec_sub(target, from);
    /* A shot fired from on top of its target must still leave. */
    return gap.x == 0 && gap.y == 0 ? (struct vec){0, speed} : vec_with_length(gap, speed);
}

struct vec motion_lead(struct vec from, const struct actor *target, fixed speed)
{
    struct vec meeting = target->at;
    for (int32_t pass = 0; pass < 2; pass++)
        meeting = vec_add(target->at, vec_scale(target->velocity, vec_distance(from, meeting), speed));
    return motion_aim(from, meeting, speed);
}

void motion_chase(struct actor *actor, struct vec target, fixed speed, fixed agility)
{
    const struct vec wanted = vec_with_length(vec_sub(target, actor->at), speed);
    const struct vec change = vec_sub(wanted, actor->velocity);
    actor->velocity =
        vec_length(change) <= agility ? wanted : vec_add(actor->velocity, vec_with_length(change, agility));
}

static bool bounce_axis(fixed *velocity, fixed correction)
{
    if (correction == 0 || sign_of(correction) != -sign_of(*velocity))
        return false;
    *velocity = -*velocity;
    return true;
}

bool motion_bounce(struct actor *actor, struct box bounds)
{
    const struct vec correction = vec_sub(box_kept_inside(actor_box(actor), bounds), actor->at);
    const bool sideways = bounce_axis(&actor->velocity.x, correction.x);
    const bool upright = bounce_axis(&actor->velocity.y, correction.y);
    return sideways || upright;
}
