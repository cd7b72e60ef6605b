#include "input/controller.h"

/* Long enough for the repeats of a second key to begin, after it has ended those of the first. */
#define REPEAT_PATIENCE MILLISECONDS(700)

void controller_init(struct controller *controller)
{
    static const struct controls no_controls = {.steering = STEERING_FREE};
    *controller = (struct controller){.controls = &no_controls, .players = 1, .speed = 100};
}

void controller_configure(struct controller *controller, const struct controls *controls,
                          const struct keymap *keymap, int32_t players, struct controller_options options)
{
    if (controls != controller->controls || options.autofire != controller->options.autofire)
        controller->firing = options.autofire;
    controller->pointer = (struct pointer){.keys_have_steered = controls == controller->controls &&
                                                                controller->pointer.keys_have_steered};
    controller->controls = controls;
    controller->keymap = *keymap;
    controller->players = clamp(players, 1, MAX_PLAYERS);
    controller->options = options;
    controller->in_use = false;
    controller_release_all(controller);
}

void controller_set_speed(struct controller *controller, int32_t percent)
{
    controller->speed = percent;
}

void controller_set_releases(struct controller *controller, bool has_releases)
{
    if (has_releases != controller->has_releases)
        controller_release_all(controller);
    controller->expects_releases = controller->has_releases = has_releases;
}

static void end_taps(struct controller *controller)
{
    for (size_t player = 0; player < MAX_PLAYERS; player++)
        controller->tapped[player] = (struct tapped_keys){0};
}

static void take_first_release(struct controller *controller)
{
    /* A gun that has been firing by itself must not stop in the middle of play. */
    if (controller->in_use && controller_autofire(controller))
        controller->firing = FIRING_ON;
    controller->has_releases = true;
    end_taps(controller);
}

void controller_notice(struct controller *controller, const struct input_event *event)
{
    if (event->kind == INPUT_KEYBOARD_FLAGS) {
        /* The same promise comes again after a suspend, and what has been seen still holds. */
        const bool promised = keyboard_flags_give_releases(event->keyboard_flags);
        controller_set_releases(controller, promised && controller->has_releases);
        controller->expects_releases = promised;
    } else if (event->kind == INPUT_KEY && event->key.stroke == STROKE_RELEASE &&
               controller->expects_releases && !controller->has_releases) {
        take_first_release(controller);
    }
}

void controller_release_all(struct controller *controller)
{
    controller->held.count = 0;
    end_taps(controller);
    controller->pointer.down = controller->pointer.clicked = controller->pointer.right_clicked = false;
}

bool controller_autofire(const struct controller *controller)
{
    if (controller->firing == FIRING_AUTOMATIC)
        return !controller->has_releases && !controller->controls->limited_ammunition;
    return controller->firing == FIRING_ON;
}

static struct binding binding_of(const struct controller *controller, const struct key_event *event)
{
    return binding_find(&controller->keymap, controller->controls->steering, controller->players, event);
}

static bool is_for_play(enum action action)
{
    return action_is_button(action) || action == ACTION_STOP;
}

static enum stroke strike_without_releases(struct controller *controller, keycode key, struct binding binding,
                                           int64_t now)
{
    const struct tap_rules rules = {controller->controls->steering, controller->options.scheme,
                                    controller->players > 1, controller->speed,
                                    controller->controls->fine_nudges};
    const enum stroke stroke = cadence_classify(&controller->cadence, key, now);
    for (int32_t player = 0; player < controller->players; player++) {
        if (player == binding.player && is_for_play(binding.action))
            tapped_keys_strike(&controller->tapped[player], rules, binding.action, &controller->cadence);
        else
            tapped_keys_interrupt(&controller->tapped[player], &controller->cadence);
    }
    return stroke;
}

enum action controller_key(struct controller *controller, const struct key_event *event, int64_t now)
{
    const struct binding binding = binding_of(controller, event);
    enum stroke stroke = event->stroke;
    if (controller->expects_releases && action_is_button(binding.action))
        held_keys_strike(&controller->held, event, binding);
    if (stroke == STROKE_REPEAT)
        controller->repeats_until = now + REPEAT_PATIENCE;
    if (!controller->has_releases && stroke != STROKE_RELEASE)
        stroke = strike_without_releases(controller, event->key, binding, now);

    if (stroke != STROKE_PRESS || event->stroke != STROKE_PRESS)
        return NO_ACTION;
    controller->in_use = true;
    if (binding.player == 0 && action_steers(binding.action))
        pointer_yield(&controller->pointer);
    /* Alt with a letter is meant for the desktop or the multiplexer. */
    if (is_for_play(binding.action) || (event->alt && event->key != K_ESC))
        return NO_ACTION;
    if (binding.action == ACTION_AUTOFIRE)
        controller->firing = controller_autofire(controller) ? FIRING_OFF : FIRING_ON;
    return binding.action;
}

void controller_mouse(struct controller *controller, const struct mouse_event *event, struct vec at,
                      int64_t now)
{
    if (!controller->options.mouse)
        return;
    pointer_update(&controller->pointer, controller->controls->pointer, event, at, now);
    controller->in_use |= controller->pointer.clicked || controller->pointer.in_earnest;
    if (controller->pointer.steering)
        tapped_keys_stop(&controller->tapped[0]);
}

void controller_observe(struct controller *controller, const struct status *status)
{
    for (size_t player = 0; player < MAX_PLAYERS; player++)
        leap_observe(&controller->tapped[player].leap, status->airborne[player]);
}

void controller_tick(struct controller *controller, int64_t now, struct command commands[MAX_PLAYERS])
{
    for (int32_t player = 0; player < MAX_PLAYERS; player++) {
        commands[player] = tapped_keys_tick(&controller->tapped[player], now);
        if (player < controller->players && controller_autofire(controller))
            commands[player].held[ACTION_FIRE] = true;
    }
    struct command unused[MAX_PLAYERS];
    const bool keys_are_held = controller->has_releases || now < controller->repeats_until;
    held_keys_tick(&controller->held, keys_are_held ? commands : unused);
    pointer_tick(&controller->pointer, &commands[0]);
}

bool controller_is_quiet(const struct controller *controller, int64_t now)
{
    if (controller->has_releases)
        return !held_keys_any_down(&controller->held);
    const struct cadence *cadence = &controller->cadence;
    return !action_is_button(binding_of(controller, &(struct key_event){.key = cadence->key}).action) ||
           now >= cadence_held_until(cadence);
}
