#include "support/player_hands.h"

/* In ticks. */
enum { SHORTEST_HOLD = 4, SHORTEST_LIFT = 2, PRESS_EFFORT = 10, REPEAT_DELAY = 30, REPEAT_INTERVAL = 2 };

void player_hands_init(struct player_hands *hands, const struct mode *mode, int32_t players,
                       bool has_releases, enum key_scheme scheme)
{
    const struct keymap keymap = keymap_defaults(mode);
    *hands = (struct player_hands){.tick = 0};
    controller_init(&hands->controller);
    controller_set_releases(&hands->controller, has_releases);
    controller_configure(&hands->controller, &mode->controls, &keymap, players,
                         (struct controller_options){.scheme = scheme});
}

static int64_t time_of(const struct player_hands *hands)
{
    return MILLISECONDS(1000) * hands->tick / TICKS_PER_SECOND;
}

static void send_key(struct player_hands *hands, keycode key, enum stroke stroke)
{
    if (hands->controller.has_releases || stroke != STROKE_RELEASE)
        controller_key(&hands->controller, &(struct key_event){.key = key, .stroke = stroke}, time_of(hands));
}

static keycode key_for(const struct player_hands *hands, int32_t player, enum action action)
{
    const struct control *control = keymap_control(&hands->controller.keymap, player, action);
    if (control != NULL)
        return control->keys[0];
    if (action != ACTION_STOP)
        return K_NONE;
    return hands->controller.controls->steering == STEERING_VERTICAL ? K_LEFT : K_DOWN;
}

static keycode direction_key(const struct player_hands *hands, int32_t player, enum axis axis,
                             int32_t direction)
{
    static const enum action actions[AXIS_COUNT][2] = {{ACTION_LEFT, ACTION_RIGHT}, {ACTION_UP, ACTION_DOWN}};
    return key_for(hands, player, actions[axis][direction > 0]);
}

static void lift(struct player_hands *hands, struct finger *finger)
{
    if (finger->down == K_NONE || hands->tick - finger->changed < SHORTEST_HOLD)
        return;
    send_key(hands, finger->down, STROKE_RELEASE);
    if (hands->repeating == finger->down)
        hands->repeating = K_NONE;
    finger->down = K_NONE;
    finger->changed = hands->tick;
}

/* Works towards a fresh press, which may take several ticks. A stop is never put off for being tired. */
static void press(struct player_hands *hands, struct finger *finger, keycode key, bool stops)
{
    const bool rolls_over = finger->down != K_NONE && finger->down != key;
    lift(hands, finger);
    if (key == K_NONE || finger->down != K_NONE || (!stops && finger->effort > PRESS_EFFORT / 2) ||
        (!rolls_over && hands->tick - finger->changed < SHORTEST_LIFT))
        return;
    *finger = (struct finger){key, hands->tick, finger->effort + PRESS_EFFORT};
    hands->repeating = key;
    hands->next_repeat = hands->tick + REPEAT_DELAY;
    send_key(hands, key, STROKE_PRESS);
}

static int32_t along(const struct command *command, enum axis axis)
{
    return axis == AXIS_X ? command_x(command) : command_y(command);
}

/* How many ticks' worth of movement the plan has that the player has not made, up to before `end`. */
static int32_t owed(const struct player_hands *hands, const struct player_plan *plan, int32_t player,
                    enum axis axis, int32_t end)
{
    int32_t planned = 0;
    for (int32_t i = 0; i < end; i++)
        planned += along(&plan->commands[i][player], axis);
    return planned - hands->hands[player].moved[axis];
}

static int32_t heading_of(const struct player_hands *hands, int32_t player, enum axis axis)
{
    const keycode down = hands->hands[player].axes[axis].down;
    const struct tapped_keys *tapped = &hands->controller.tapped[player];
    if (!hands->controller.has_releases)
        return tapped->leap.direction != 0 ? tapped->leap.direction
                                           : glide_heading(&tapped->axes[axis], time_of(hands));
    return down == K_NONE ? 0 : down == direction_key(hands, player, axis, 1) ? 1 : -1;
}

/* Goes on while there is ground to cover, and starts only a move that is worth a tap, or turns a hero. */
static int32_t wish_of(const struct player_hands *hands, const struct player_plan *plan, int32_t step,
                       int32_t player, enum axis axis)
{
    const int32_t heading = heading_of(hands, player, axis);
    const int32_t planned = along(&plan->commands[step][player], axis);
    const int32_t ahead = owed(hands, plan, player, axis, step + PLAN_LOOKAHEAD);
    const int32_t worth = hands->controller.controls->steering == STEERING_PLATFORM ? 1 : SHORTEST_HOLD - 1;
    if (ahead * heading + plan->slip > 0 && heading != 0 && (planned == heading || ahead * heading >= 0))
        return heading;
    return ahead * planned >= worth ? planned : 0;
}

/* The key that ends a movement which lifting the finger would not, or K_NONE. */
static keycode brake_key(const struct player_hands *hands, const struct player_plan *plan, int32_t step,
                         int32_t player, enum axis axis)
{
    const struct controller *controller = &hands->controller;
    const bool leaping = controller->tapped[player].leap.direction != 0;
    if (controller->has_releases || (controller->options.scheme == SCHEME_STEP && !leaping))
        return K_NONE;
    if (controller->controls->steering != STEERING_FREE)
        return key_for(hands, player, ACTION_STOP);
    if (controller->options.scheme == SCHEME_GLIDE)
        return direction_key(hands, player, axis, -heading_of(hands, player, axis));
    /* The stop key stops both axes, which is too high a price for ending a creep. */
    const bool needs_other = wish_of(hands, plan, step, player, axis == AXIS_X ? AXIS_Y : AXIS_X) != 0;
    return needs_other && controller->players == 1 ? K_NONE : key_for(hands, player, ACTION_STOP);
}

static void steer(struct player_hands *hands, const struct player_plan *plan, int32_t step, int32_t player,
                  enum axis axis)
{
    const struct controller *controller = &hands->controller;
    struct finger *finger = &hands->hands[player].axes[axis];
    const int32_t heading = heading_of(hands, player, axis);
    const int32_t wish = wish_of(hands, plan, step, player, axis);
    const bool glides = !controller->has_releases && controller->options.scheme != SCHEME_STEP;
    /* A creep picks up again with a fresh tap. */
    const bool dawdles = glides && controller->tapped[player].leap.direction == 0 &&
                         time_of(hands) >= controller->tapped[player].axes[axis].slow_from &&
                         owed(hands, plan, player, axis, step + PLAN_LOOKAHEAD) * wish >= PLAN_LOOKAHEAD;
    if (wish != 0 && (wish != heading || dawdles))
        press(hands, finger, direction_key(hands, player, axis, wish), glides && wish == -heading);
    else if (wish == 0 && heading != 0 && brake_key(hands, plan, step, player, axis) != K_NONE)
        press(hands, finger, brake_key(hands, plan, step, player, axis), true);
    else if (wish == 0)
        lift(hands, finger);
}

static void work_button(struct player_hands *hands, const struct player_plan *plan, int32_t step,
                        int32_t player, enum action action)
{
    const struct controller *controller = &hands->controller;
    struct finger *finger = &hands->hands[player].buttons[action];
    /* An early plan must not skip its first step. */
    const bool wanted = plan->commands[max_of(0, step + plan->slip)][player].held[action] ||
                        (step == 0 && plan->commands[0][player].held[action]);
    if (!wanted || (action == ACTION_FIRE && controller_autofire(controller)))
        lift(hands, finger);
    else if (finger->down == K_NONE || !controller->has_releases)
        press(hands, finger, key_for(hands, player, action), false);
}

static void rest(struct finger *finger)
{
    finger->effort = max_of(0, finger->effort - 1);
}

static void work_hand(struct player_hands *hands, const struct player_plan *plan, int32_t step,
                      int32_t player)
{
    const enum steering steering = hands->controller.controls->steering;
    for (enum axis axis = AXIS_X; axis < AXIS_COUNT; axis++) {
        rest(&hands->hands[player].axes[axis]);
        if (steering_moves_by(steering, axis == AXIS_X ? ACTION_LEFT : ACTION_UP))
            steer(hands, plan, step, player, axis);
    }
    for (enum action action = ACTION_LEFT; action_is_button(action); action++) {
        rest(&hands->hands[player].buttons[action]);
        if (!steering_moves_by(steering, action))
            work_button(hands, plan, step, player, action);
    }
}

void player_hands_follow(struct player_hands *hands, const struct player_plan *plan, int32_t step,
                         struct command commands[MAX_PLAYERS])
{
    for (int32_t player = 0; player < hands->controller.players; player++) {
        if (step == 0)
            hands->hands[player].moved[AXIS_X] = hands->hands[player].moved[AXIS_Y] = 0;
        work_hand(hands, plan, step, player);
    }
    if (hands->repeating != K_NONE && hands->tick >= hands->next_repeat) {
        send_key(hands, hands->repeating, STROKE_REPEAT);
        hands->next_repeat += REPEAT_INTERVAL;
    }
    controller_tick(&hands->controller, time_of(hands), commands);
    for (int32_t player = 0; player < MAX_PLAYERS; player++)
        for (enum axis axis = AXIS_X; axis < AXIS_COUNT; axis++)
            hands->hands[player].moved[axis] += along(&commands[player], axis);
    hands->tick++;
}
