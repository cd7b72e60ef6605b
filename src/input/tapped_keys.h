/*
 * One player's keys in a terminal without releases.
 *
 * A direction moves at once, as its scheme says, and goes on while repeats arrive. When another key ends
 * those, glide.h says what carries on. Two players' directions stay on until their opposite or a stop key,
 * as each would end the other's repeats. On platforms a jump keeps its direction, and a shot ends a run.
 * Other buttons act once a press, and while they repeat.
 */
#ifndef INPUT_TAPPED_KEYS_H
#define INPUT_TAPPED_KEYS_H

#include "input/cadence.h"
#include "input/glide.h"
#include "input/leap.h"
#include "sim/mode.h"

/* What a press does until its key proves to be held. */
enum key_scheme {
    SCHEME_NUDGE, /* a short way at full speed, then a creep; the opposite key reverses */
    SCHEME_GLIDE, /* full speed; with two axes, and on platforms, the opposite key first stops */
    SCHEME_STEP   /* 150 ms a press or repeat, and only a jump carries on */
};

struct tap_rules {
    enum steering steering;
    enum key_scheme scheme;
    bool shared_keyboard;
    int32_t speed; /* of the game, in percent */
    bool fine_nudges;
};

enum axis { AXIS_X, AXIS_Y, AXIS_COUNT };

struct tapped_button {
    int32_t ticks_left; /* of a press */
    int64_t until;      /* of a repeat */
    int32_t cooling;    /* ticks for which a weapon that it fired may not be ready */
};

/* All zero is at rest. */
struct tapped_keys {
    struct glide axes[AXIS_COUNT];
    struct leap leap;
    struct tapped_button buttons[BUTTON_COUNT];
};

/* The key that `cadence` has just classified is this player's, for a button or ACTION_STOP. */
void tapped_keys_strike(struct tapped_keys *keys, struct tap_rules rules, enum action action,
                        const struct cadence *cadence);
/* The key that `cadence` has just classified is not one of this player's. */
void tapped_keys_interrupt(struct tapped_keys *keys, const struct cadence *cadence);
void tapped_keys_stop(struct tapped_keys *keys);
struct command tapped_keys_tick(struct tapped_keys *keys, int64_t now);

/* Whether a direction moves along an axis under this steering, and is not a mere button like a jump. */
bool steering_moves_by(enum steering steering, enum action action);

#endif
