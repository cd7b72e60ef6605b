/*
 * What a key does in play. Beyond the keymap: Esc always pauses; a lone player also moves with player 2's
 * keys, whose other controls are off; and of the keys left without a use, Q pauses, one across a game's
 * only axis stops, and others do what layout.h says that they stand for. Ctrl with a letter that stands for
 * nothing pauses too, so that Ctrl-C never seems dead.
 */
#ifndef INPUT_BINDING_H
#define INPUT_BINDING_H

#include "input/event.h"
#include "sim/mode.h"

#define NO_ACTION ACTION_COUNT

struct binding {
    enum action action; /* or NO_ACTION */
    int32_t player;
};

struct binding binding_find(const struct keymap *keymap, enum steering steering, int32_t players,
                            const struct key_event *event);

static inline bool action_is_button(enum action action)
{
    return (int)action < BUTTON_COUNT;
}

static inline bool action_is_direction(enum action action)
{
    return action <= ACTION_DOWN;
}

static inline bool action_steers(enum action action)
{
    return action_is_direction(action) || action == ACTION_STOP;
}

#endif
