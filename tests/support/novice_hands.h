/*
 * The novice's fingers and terminal. They turn "this far" into presses of the default keys, misjudging it by
 * a fifth, and let go on arriving. A key stays down for at least 67 ms; the last one pressed repeats at 30 Hz
 * after 500 ms. A holder whose ship has stood still for a quarter of a second presses again.
 */
#ifndef SUPPORT_NOVICE_HANDS_H
#define SUPPORT_NOVICE_HANDS_H

#include "input/controller.h"
#include "support/novice.h"
#include "support/novice_brain.h"

struct novice_finger {
    enum action action;
    bool down;
    int32_t pressed; /* the tick */
};

struct novice_hands {
    struct controller controller;
    enum novice_manner manner;
    int32_t tick;
    double tap_reach; /* ticks' worth of movement that one tap gives */
    const struct novice_finger *repeating;
    struct novice_axis {
        struct novice_finger finger;
        double to_go; /* ticks' worth */
        bool fresh;   /* not yet acted on */
        int32_t moved_at;
    } axes[2];
    struct novice_finger buttons[BUTTON_COUNT];
    bool wanted[BUTTON_COUNT];
    int32_t jump_at;
};

void novice_hands_init(struct novice_hands *hands, const struct run *run, enum novice_manner manner);
void novice_hands_take(struct novice_hands *hands, const struct wish *wish, double speed,
                       struct random *random);
void novice_hands_tick(struct novice_hands *hands, const struct run *run,
                       struct command commands[MAX_PLAYERS]);

#endif
