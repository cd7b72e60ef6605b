/* Which keys do what in one mode: the mode's own controls, then those that every mode has. */
#ifndef SIM_KEYMAP_H
#define SIM_KEYMAP_H

#include "sim/command.h"
#include "sim/key.h"

enum { KEYS_PER_CONTROL = 4, MAX_CONTROLS = 20 };

struct control {
    enum action action;
    const char *label;              /* "Move left" */
    keycode keys[KEYS_PER_CONTROL]; /* K_NONE after the last */
    int32_t player;                 /* 0 is player 1 */
};

struct keymap {
    struct control controls[MAX_CONTROLS];
    size_t count;
};

struct mode;

struct keymap keymap_defaults(const struct mode *mode);

/* The control that has this key, or NULL. No key belongs to two. */
const struct control *keymap_owner(const struct keymap *keymap, keycode key);
/* The control for a player's action, or NULL where the mode has none. */
const struct control *keymap_control(const struct keymap *keymap, int32_t player, enum action action);

/* The control's name in the settings file: "fire", "p2.fire". */
struct key_text control_name(const struct control *control);

#endif
