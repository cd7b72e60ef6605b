#include "sim/pilot.h"

/* Ticks from now, both included. Empty when first > last. */
struct interval {
    int32_t first, last;
};

/* Narrows `when` to the ticks at which gap + closing * tick is within `reach` of zero. */
static struct interval narrow(struct interval when, fixed gap, fixed closing, fixed reach)
{
    if (when.first > when.last)
        return when;
    if (closing == 0)
        return magnitude(gap) < reach ? when : (struct interval){1, 0};
    if (closing < 0) {
        gap = -gap;
        closing = -closing;
    }
    if (gap + (int64_t)closing * when.first >= reach || gap + (int64_t)closing * when.last <= -reach)
        return (struct interval){1, 0};
    return (struct interval){max_of(when.first, floor_div(-reach - gap, closing) + 1),
                             min_of(when.last, floor_div(reach - gap - 1, closing))};
}

/* When a threat touches a box that is at `self` now and keeps the velocity `step`. */
static struct interval contact(struct interval when, const struct threat *threat, struct box self,
                               struct vec step)
{
    const struct vec gap = vec_sub(threat->box.centre, self.centre);
    const struct vec closing = vec_sub(threat->velocity, step);
    when = narrow(when, gap.y, closing.y, (threat->box.size.y + self.size.y) / 2);
    return narrow(when, gap.x, closing.x, (threat->box.size.x + self.size.x) / 2);
}

void pilot_begin(struct pilot *pilot, struct pilot_view view)
{
    pilot->view = view;
    pilot->threat_count = 0;
}

void pilot_avoid(struct pilot *pilot, struct box box, struct vec velocity)
{
    const struct pilot_view *view = &pilot->view;
    const struct threat threat = {box, velocity};
    const struct vec range = vec_add(vec_scale(view->speed, 2 * view->horizon, 1),
                                     (struct vec){2 * view->margin, 2 * view->margin});
    const struct box reach = {view->self.centre, vec_add(view->self.size, range)};
    const struct interval when =
        contact((struct interval){1, view->horizon}, &threat, reach, (struct vec){0, 0});
    if (when.first <= when.last && pilot->threat_count < MAX_THREATS)
        pilot->threats[pilot->threat_count++] = threat;
}

void pilot_avoid_pool(struct pilot *pilot, const struct actor *pool, size_t capacity)
{
    for (size_t i = 0; i < capacity; i++)
        if (pool[i].id != 0)
            pilot_avoid(pilot, actor_box(&pool[i]), pool[i].velocity);
}

/* The first tick at which moving by `step` for `ticks`, then standing, meets the threat; 0 if never. */
static int32_t first_contact(const struct threat *threat, struct box self, struct vec step, int32_t ticks,
                             int32_t horizon)
{
    struct interval when = contact((struct interval){1, ticks}, threat, self, step);
    if (when.first > when.last) {
        self.centre = vec_add(self.centre, vec_scale(step, ticks, 1));
        when = contact((struct interval){ticks + 1, horizon}, threat, self, (struct vec){0, 0});
    }
    return when.first <= when.last ? when.first : 0;
}

/* Sooner is worse, and a hit outweighs several near misses. */
static int32_t danger_of(const struct pilot *pilot, struct vec step, int32_t ticks)
{
    enum { HIT_WEIGHT = 16 };
    const struct pilot_view *view = &pilot->view;
    const struct box padded = {view->self.centre,
                               vec_add(view->self.size, (struct vec){2 * view->margin, 2 * view->margin})};
    int32_t danger = 0;
    for (size_t i = 0; i < pilot->threat_count; i++) {
        const int32_t near = first_contact(&pilot->threats[i], padded, step, ticks, view->horizon);
        if (near == 0)
            continue;
        const int32_t hit = first_contact(&pilot->threats[i], view->self, step, ticks, view->horizon);
        danger += 2 * view->horizon - near + (hit ? HIT_WEIGHT * (2 * view->horizon - hit) : 0);
    }
    return danger;
}

/* How many of `ticks` steps fit before an edge. */
static int32_t ticks_inside(const struct pilot_view *view, struct vec step, int32_t ticks)
{
    const struct box moved = {vec_add(view->self.centre, vec_scale(step, ticks, 1)), view->self.size};
    const struct vec room = vec_sub(box_kept_inside(moved, view->bounds), view->self.centre);
    if (step.x != 0)
        ticks = min_of(ticks, room.x / step.x);
    if (step.y != 0)
        ticks = min_of(ticks, room.y / step.y);
    return ticks;
}

struct move {
    struct vec step;
    int32_t danger;
    fixed miss; /* how far from the goal it ends */
};

static void consider(const struct pilot *pilot, struct vec goal, struct vec step, int32_t ticks,
                     struct move *best)
{
    const struct pilot_view *view = &pilot->view;
    const struct vec left = vec_sub(goal, vec_add(view->self.centre, vec_scale(step, ticks, 1)));
    const fixed miss = (view->speed.x ? magnitude(left.x) : 0) + (view->speed.y ? magnitude(left.y) : 0);
    if (best->danger == 0 && miss >= best->miss)
        return;
    const int32_t danger = danger_of(pilot, step, ticks);
    if (danger < best->danger || (danger == best->danger && miss < best->miss))
        *best = (struct move){step, danger, miss};
}

static void consider_direction(const struct pilot *pilot, struct vec goal, struct vec step, struct move *best)
{
    const struct pilot_view *view = &pilot->view;
    const int32_t longest = ticks_inside(view, step, view->horizon);
    const struct vec gap = vec_sub(goal, view->self.centre);
    const int32_t to_goal = min_of(step.x ? gap.x / step.x : INT32_MAX, step.y ? gap.y / step.y : INT32_MAX);
    const int32_t durations[] = {to_goal, view->horizon / 8, view->horizon / 3, longest};
    for (size_t i = 0; i < COUNT_OF(durations); i++)
        if (min_of(durations[i], longest) > 0)
            consider(pilot, goal, step, min_of(durations[i], longest), best);
}

struct command pilot_steer(const struct pilot *pilot, struct vec goal)
{
    const struct vec speed = pilot->view.speed;
    struct move best = {.danger = INT32_MAX};
    consider(pilot, goal, (struct vec){0, 0}, 0, &best);
    for (int32_t y = -(speed.y != 0); y <= (speed.y != 0); y++)
        for (int32_t x = -(speed.x != 0); x <= (speed.x != 0); x++)
            if (x != 0 || y != 0)
                consider_direction(pilot, goal, (struct vec){x * speed.x, y * speed.y}, &best);
    return command_towards(best.step.x, best.step.y);
}
