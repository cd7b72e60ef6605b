#include "input/tapped_keys.h"

#include "input/binding.h"

#define STEP_TIME MILLISECONDS(150)
#define FULL_SPEED_TIME MILLISECONDS(120)

enum { LONGEST_COOLDOWN = 15, JUMP_TICKS = 3 };

static enum axis axis_of(enum action direction)
{
    return direction == ACTION_LEFT || direction == ACTION_RIGHT ? AXIS_X : AXIS_Y;
}

bool steering_moves_by(enum steering steering, enum action action)
{
    if (!action_is_direction(action))
        return false;
    return steering == STEERING_FREE || (axis_of(action) == AXIS_Y) == (steering == STEERING_VERTICAL);
}

static void strike_direction(struct glide *glide, struct tap_rules rules, int32_t direction,
                             const struct cadence *cadence)
{
    const int64_t now = cadence->time;
    const bool platform = rules.steering == STEERING_PLATFORM;
    const bool brakes =
        glide_heading(glide, now) == -direction && (platform || rules.steering == STEERING_FREE);
    const bool slows = rules.scheme == SCHEME_SLOWED_GLIDE && !platform && cadence->repeats == 0;
    if (rules.scheme == SCHEME_STEP)
        glide_start(glide, direction, now + STEP_TIME, NEVER);
    else if (brakes && platform)
        glide_start(glide, direction, now, NEVER); /* one tick, which turns the hero round */
    else if (brakes)
        glide_stop(glide);
    else if (rules.shared_keyboard)
        glide_start(glide, direction, NEVER, NEVER);
    else
        glide_start(glide, direction, cadence_held_until(cadence), slows ? now + FULL_SPEED_TIME : NEVER);
}

/* A press is held just until the weapon must be ready, so that it is neither lost nor fires twice. */
static void strike_button(struct tapped_button *button, enum action action, const struct cadence *cadence)
{
    if (cadence->repeats > 0)
        button->until = cadence_held_until(cadence);
    if (action_is_direction(action))
        button->ticks_left = JUMP_TICKS;
    else
        button->ticks_left = cadence->repeats > 0 ? 1 : max_of(1, button->cooling);
}

void tapped_keys_interrupt(struct tapped_keys *keys, struct tap_rules rules, const struct cadence *cadence)
{
    if (rules.scheme == SCHEME_STEP)
        return;
    for (size_t axis = 0; axis < AXIS_COUNT; axis++)
        glide_latch(&keys->axes[axis], cadence->time);
}

void tapped_keys_strike(struct tapped_keys *keys, struct tap_rules rules, enum action action,
                        const struct cadence *cadence)
{
    tapped_keys_interrupt(keys, rules, cadence);
    if (action == ACTION_STOP)
        tapped_keys_stop(keys);
    else if (steering_moves_by(rules.steering, action))
        strike_direction(&keys->axes[axis_of(action)], rules,
                         action == ACTION_LEFT || action == ACTION_UP ? -1 : 1, cadence);
    else
        strike_button(&keys->buttons[action], action, cadence);
}

void tapped_keys_stop(struct tapped_keys *keys)
{
    for (size_t axis = 0; axis < AXIS_COUNT; axis++)
        glide_stop(&keys->axes[axis]);
}

static bool tick_button(struct tapped_button *button, int64_t now)
{
    const bool held = button->ticks_left > 0 || now < button->until;
    button->ticks_left = max_of(0, button->ticks_left - 1);
    button->cooling = held ? LONGEST_COOLDOWN : max_of(0, button->cooling - 1);
    return held;
}

struct command tapped_keys_tick(struct tapped_keys *keys, int64_t now)
{
    const int32_t x = glide_tick(&keys->axes[AXIS_X], now);
    const int32_t y = glide_tick(&keys->axes[AXIS_Y], now);
    struct command command = command_towards(x, y);
    for (size_t button = 0; button < BUTTON_COUNT; button++)
        if (tick_button(&keys->buttons[button], now))
            command.held[button] = true;
    return command;
}
