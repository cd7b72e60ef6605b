#include "support/novice_hands.h"

#include <math.h>

/* In ticks. */
enum {
    SHORTEST_HOLD = 4,
    HOLDER_REST = 6,
    TAPPER_REST = 10,
    REPEAT_DELAY = 30,
    REPEAT_INTERVAL = 2,
    STUCK = 15,
    LONG_AGO = -100
};

static const enum action directions[2][2] = {{ACTION_LEFT, ACTION_RIGHT}, {ACTION_UP, ACTION_DOWN}};

static int64_t time_of(const struct novice_hands *hands)
{
    return MILLISECONDS(1000) * hands->tick / TICKS_PER_SECOND;
}

static void send_key(struct novice_hands *hands, enum action action, enum stroke stroke)
{
    const struct control *control = keymap_control(&hands->controller.keymap, 0, action);
    if (control != NULL && (hands->manner == NOVICE_RELEASES || stroke != STROKE_RELEASE))
        controller_key(&hands->controller, &(struct key_event){.key = control->keys[0], .stroke = stroke},
                       time_of(hands));
}

static void press(struct novice_hands *hands, struct novice_finger *finger, enum action action)
{
    *finger = (struct novice_finger){action, true, hands->tick};
    hands->repeating = finger;
    send_key(hands, action, STROKE_PRESS);
}

static void lift(struct novice_hands *hands, struct novice_finger *finger)
{
    if (!finger->down || hands->tick - finger->pressed < SHORTEST_HOLD)
        return;
    finger->down = false;
    send_key(hands, finger->action, STROKE_RELEASE);
}

static bool is_rested(const struct novice_hands *hands, const struct novice_finger *finger, bool taps)
{
    return !finger->down && hands->tick - finger->pressed >= (taps ? TAPPER_REST : HOLDER_REST);
}

/* A player gets a feel for this in the first seconds. */
static double reach_of_a_tap(struct novice_hands trial)
{
    const bool vertical = trial.controller.controls->steering == STEERING_VERTICAL;
    int32_t moved = 0;
    press(&trial, &trial.axes[0].finger, vertical ? ACTION_DOWN : ACTION_RIGHT);
    for (; trial.tick < REPEAT_DELAY + SHORTEST_HOLD; trial.tick++) {
        struct command commands[MAX_PLAYERS];
        lift(&trial, &trial.axes[0].finger);
        controller_tick(&trial.controller, time_of(&trial), commands);
        moved += command_x(&commands[0]) + command_y(&commands[0]);
    }
    return moved;
}

void novice_hands_init(struct novice_hands *hands, const struct run *run, enum novice_manner manner)
{
    const struct keymap keymap = keymap_defaults(run->mode);
    *hands = (struct novice_hands){.manner = manner, .jump_at = LONG_AGO};
    hands->axes[0].finger.pressed = hands->axes[1].finger.pressed = LONG_AGO;
    for (size_t button = 0; button < BUTTON_COUNT; button++)
        hands->buttons[button].pressed = LONG_AGO;
    controller_init(&hands->controller);
    controller_set_releases(&hands->controller, manner == NOVICE_RELEASES);
    controller_configure(&hands->controller, &run->mode->controls, &keymap, run->state.game.players,
                         (struct controller_options){.scheme = SCHEME_NUDGE});
    hands->tap_reach = reach_of_a_tap(*hands);
}

static int32_t way_held(const struct novice_axis *axis)
{
    const enum action action = axis->finger.action;
    return !axis->finger.down ? 0 : action == ACTION_RIGHT || action == ACTION_DOWN ? 1 : -1;
}

void novice_hands_take(struct novice_hands *hands, const struct wish *wish, double speed,
                       struct random *random)
{
    for (size_t i = 0; i < COUNT_OF(hands->axes); i++) {
        struct novice_axis *axis = &hands->axes[i];
        axis->to_go = (i == 0 ? wish->dx : wish->dy) / speed * chance_normal(random, 1, 0.2);
        axis->fresh = true;
        if (!wish->urgent && fabs(axis->to_go) < 0.4 * hands->tap_reach &&
            way_of(axis->to_go) != way_held(axis))
            axis->to_go = 0;
    }
    for (size_t button = 0; button < BUTTON_COUNT; button++)
        hands->wanted[button] = wish->buttons[button];
    hands->jump_at = wish->jumps ? hands->tick + wish->jump_delay : LONG_AGO;
}

static void steer(struct novice_hands *hands, struct novice_axis *axis, const enum action ways[2])
{
    const bool taps = hands->manner == NOVICE_TAPPER;
    const int32_t way = fabs(axis->to_go) >= 1 ? way_of(axis->to_go) : 0;
    if (taps || way != way_held(axis) || hands->tick - max_of(axis->moved_at, axis->finger.pressed) > STUCK)
        lift(hands, &axis->finger);
    if (way != 0 && is_rested(hands, &axis->finger, taps) &&
        (axis->fresh || fabs(axis->to_go) > hands->tap_reach / 2)) {
        axis->fresh = false;
        press(hands, &axis->finger, ways[way > 0]);
    }
}

static void work_button(struct novice_hands *hands, enum action action)
{
    struct novice_finger *finger = &hands->buttons[action];
    const bool fires = action == ACTION_FIRE;
    const bool taps = fires && (hands->manner == NOVICE_TAPPER || hands->manner == NOVICE_HAMMERER);
    const bool needless =
        fires && controller_autofire(&hands->controller) && hands->manner != NOVICE_HAMMERER;
    const bool wanted =
        action == ACTION_UP ? hands->tick == hands->jump_at : hands->wanted[action] && !needless;
    /* A trigger whose repeats another key has ended falls silent, and is pressed again. */
    const bool stuck = hands->manner != NOVICE_RELEASES && hands->repeating != finger &&
                       hands->tick - finger->pressed > REPEAT_DELAY;
    if (!wanted || taps || stuck)
        lift(hands, finger);
    if (wanted && is_rested(hands, finger, taps))
        press(hands, finger, action);
}

static void repeat(struct novice_hands *hands)
{
    const struct novice_finger *finger = hands->repeating;
    if (finger == NULL || !finger->down)
        return;
    const int32_t overdue = hands->tick - finger->pressed - REPEAT_DELAY;
    if (overdue >= 0 && overdue % REPEAT_INTERVAL == 0)
        send_key(hands, finger->action, STROKE_REPEAT);
}

void novice_hands_tick(struct novice_hands *hands, const struct run *run,
                       struct command commands[MAX_PLAYERS])
{
    const struct status status = run_status(run);
    controller_observe(&hands->controller, &status);
    for (size_t i = 0; i < COUNT_OF(hands->axes); i++)
        steer(hands, &hands->axes[i], directions[i]);
    work_button(hands, ACTION_UP);
    for (enum action action = ACTION_FIRE; action <= ACTION_SKILL3; action++)
        work_button(hands, action);
    repeat(hands);
    controller_tick(&hands->controller, time_of(hands), commands);
    for (size_t i = 0; i < COUNT_OF(hands->axes); i++) {
        struct novice_axis *axis = &hands->axes[i];
        const int32_t moved = i == 0 ? command_x(&commands[0]) : command_y(&commands[0]);
        if (moved != 0)
            axis->moved_at = hands->tick;
        if (moved == way_of(axis->to_go))
            axis->to_go = moved * fmax(0, fabs(axis->to_go) - 1);
    }
    hands->tick++;
}
