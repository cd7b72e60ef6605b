/*
 * The keys that are down, in a terminal that reports releases. None ever times out. A key that went down
 * and up between two ticks counts for one, and of opposite directions the later wins.
 */
#ifndef INPUT_HELD_KEYS_H
#define INPUT_HELD_KEYS_H

#include "input/binding.h"
#include "input/event.h"

enum { MAX_HELD_KEYS = 20 };

/* All zero is none. */
struct held_keys {
    struct held_key {
        keycode key;
        struct binding binding;
        bool seen, released;
    } list[MAX_HELD_KEYS]; /* oldest first */
    size_t count;
};

/* The binding is to a button. A repeat holds a key whose press was missed. */
void held_keys_strike(struct held_keys *keys, const struct key_event *event, struct binding binding);
bool held_keys_any_down(const struct held_keys *keys);
/* Sets the buttons that are held, in commands that start cleared. */
void held_keys_tick(struct held_keys *keys, struct command commands[MAX_PLAYERS]);

#endif
