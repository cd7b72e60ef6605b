/*
 * The player model's fingers, keyboard and terminal: they follow a plan of commands as nearly as a person
 * could, by pressing the mode's default keys through the real controller.
 *
 * A key stays down for at least 67 ms. Each axis, and each button, gets at most six presses a second, and
 * the timing of a plan slips by up to a tick. The key pressed last repeats at 30 Hz after 500 ms.
 */
#ifndef SUPPORT_PLAYER_HANDS_H
#define SUPPORT_PLAYER_HANDS_H

#include "input/controller.h"

enum { PLAN_TICKS = 5, PLAN_LOOKAHEAD = 4 };

/* What the players would do in each of the coming ticks, were they machines. */
struct player_plan {
    struct command commands[PLAN_TICKS + PLAN_LOOKAHEAD][MAX_PLAYERS];
    int32_t slip; /* -1, 0 or 1 */
};

struct finger {
    keycode down;    /* or K_NONE */
    int32_t changed; /* the tick */
    int32_t effort;  /* ticks until it has rested */
};

struct player_hands {
    struct controller controller;
    int32_t tick;
    keycode repeating;
    int32_t next_repeat;
    struct hand {
        struct finger axes[AXIS_COUNT], buttons[BUTTON_COUNT];
        int32_t moved[AXIS_COUNT]; /* ticks' worth, since the plan began */
    } hands[MAX_PLAYERS];
};

void player_hands_init(struct player_hands *hands, const struct mode *mode, int32_t players,
                       bool has_releases, enum key_scheme scheme);
/* One tick: step 0 to PLAN_TICKS - 1 of the plan. */
void player_hands_follow(struct player_hands *hands, const struct player_plan *plan, int32_t step,
                         struct command commands[MAX_PLAYERS]);

#endif
