#include "input/tapped_keys.h"

#include "input/binding.h"

#define STEP_TIME MILLISECONDS(150)
#define NUDGE_TIME MILLISECONDS(125)
#define FINE_NUDGE_TIME MILLISECONDS(90)
/* Taps this close together mean a long way: each lasts until the next is due. */
#define QUICK_TAPS MILLISECONDS(200)
/* So does a press that comes this soon after another key has cut the last one short. */
#define SECOND_TRY MILLISECONDS(500)

enum { LONGEST_COOLDOWN = 15, JUMP_TICKS = 3 };
enum { CREEP_PERIOD = 6, FINE_CREEP_PERIOD = 14 };
/* With fine nudges, so many quick taps stay separate steps: joining them overshoots a gap between bombs. */
enum { FINE_STEPS = 4 };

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

static int32_t taps_in_a_row(const struct glide *last, const struct cadence *cadence)
{
    return cadence->gap > 0 && cadence->gap <= QUICK_TAPS ? min_of(last->taps, FINE_STEPS) + 1 : 1;
}

static int64_t nudge_time(const struct glide *last, struct tap_rules rules, int32_t direction,
                          const struct cadence *cadence)
{
    const int64_t usual = rules.fine_nudges ? FINE_NUDGE_TIME : NUDGE_TIME;
    if (cadence->presses == 1 && last->direction == direction && last->slow_from != NEVER &&
        cadence->time - last->slow_from < SECOND_TRY)
        return QUICK_TAPS;
    const bool joins = taps_in_a_row(last, cadence) > (rules.fine_nudges ? FINE_STEPS : 1);
    return joins && cadence->gap > usual ? cadence->gap : usual;
}

/* A key that repeats must stop as soon as it is let go, however slow the game. */
static struct glide slowed(struct glide glide, int32_t percent, int64_t now)
{
    if (glide.repeating)
        return glide;
    if (glide.until != NEVER)
        glide.until = now + (glide.until - now) * 100 / percent;
    if (glide.slow_from != NEVER)
        glide.slow_from = now + (glide.slow_from - now) * 100 / percent;
    return glide;
}

static struct glide glide_of(const struct glide *last, struct tap_rules rules, int32_t direction,
                             const struct cadence *cadence)
{
    const int64_t now = cadence->time, held_until = cadence_held_until(cadence);
    struct glide glide = {.direction = direction,
                          .until = held_until,
                          .slow_from = NEVER,
                          .held_until = held_until,
                          .taps = taps_in_a_row(last, cadence),
                          .creep_period = rules.fine_nudges ? FINE_CREEP_PERIOD : CREEP_PERIOD};
    if (rules.scheme == SCHEME_STEP)
        glide.until = now + STEP_TIME;
    else if (rules.shared_keyboard)
        glide.until = NEVER;
    else if (cadence->repeats > 0)
        glide.repeating = true;
    else if (rules.scheme == SCHEME_NUDGE)
        glide.slow_from = now + nudge_time(last, rules, direction, cadence);
    return slowed(glide, rules.speed, now);
}

static void strike_direction(struct tapped_keys *keys, struct tap_rules rules, enum action action,
                             const struct cadence *cadence)
{
    struct glide *glide = &keys->axes[axis_of(action)];
    const int32_t direction = action == ACTION_LEFT || action == ACTION_UP ? -1 : 1;
    const bool brakes = rules.scheme == SCHEME_GLIDE && (glide_heading(glide, cadence->time) == -direction ||
                                                         keys->leap.direction == -direction);
    leap_steer(&keys->leap, direction);
    if (brakes && rules.steering == STEERING_PLATFORM)
        *glide = (struct glide){.direction = direction}; /* one tick, which turns the hero round */
    else if (brakes && rules.steering == STEERING_FREE)
        glide_stop(glide);
    else
        *glide = glide_of(glide, rules, direction, cadence);
}

/* The run ends with either button: a jump takes it over, and after a shot it might lead off a ledge. */
static void end_run(struct tapped_keys *keys, enum action button, int64_t now)
{
    if (button == ACTION_UP)
        leap_start(&keys->leap, glide_intent(&keys->axes[AXIS_X], now));
    glide_stop(&keys->axes[AXIS_X]);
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

void tapped_keys_interrupt(struct tapped_keys *keys, const struct cadence *cadence)
{
    for (size_t axis = 0; axis < AXIS_COUNT; axis++)
        glide_interrupt(&keys->axes[axis], cadence->time);
}

void tapped_keys_strike(struct tapped_keys *keys, struct tap_rules rules, enum action action,
                        const struct cadence *cadence)
{
    if (!steering_moves_by(rules.steering, action) || cadence->presses == 1)
        tapped_keys_interrupt(keys, cadence);
    if (action == ACTION_STOP) {
        tapped_keys_stop(keys);
    } else if (steering_moves_by(rules.steering, action)) {
        strike_direction(keys, rules, action, cadence);
    } else {
        if (rules.steering == STEERING_PLATFORM && !rules.shared_keyboard)
            end_run(keys, action, cadence->time);
        strike_button(&keys->buttons[action], action, cadence);
    }
}

void tapped_keys_stop(struct tapped_keys *keys)
{
    for (size_t axis = 0; axis < AXIS_COUNT; axis++)
        glide_stop(&keys->axes[axis]);
    leap_end(&keys->leap);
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
    const int32_t leaping = leap_tick(&keys->leap);
    struct command command = command_towards(leaping != 0 ? leaping : x, y);
    for (size_t button = 0; button < BUTTON_COUNT; button++)
        if (tick_button(&keys->buttons[button], now))
            command.held[button] = true;
    return command;
}
