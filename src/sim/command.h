/* All that a player, a bot or the autopilot can tell the rules: one command a player a tick. */
#ifndef SIM_COMMAND_H
#define SIM_COMMAND_H

#include "base/geometry.h"

enum { TICKS_PER_SECOND = 60, MAX_PLAYERS = 2 };

#define SECONDS(count) ((count)*TICKS_PER_SECOND)

enum action {
    /* Buttons, which reach the rules. */
    ACTION_LEFT,
    ACTION_RIGHT,
    ACTION_UP,
    ACTION_DOWN,
    ACTION_FIRE,
    ACTION_SKILL1,
    ACTION_SKILL2,
    ACTION_SKILL3,
    /* The rest never do. */
    ACTION_STOP,
    ACTION_AUTOFIRE,
    ACTION_PAUSE,
    ACTION_MUSIC,
    ACTION_EFFECTS,
    ACTION_COUNT
};

enum { BUTTON_COUNT = ACTION_SKILL3 + 1 };

struct command {
    bool held[BUTTON_COUNT];
    /* The player steers by pointer: head for `aim`, at no more than the speed that keys give. */
    bool aiming;
    struct vec aim;
};

/* -1, 0 or 1. Opposite directions cancel. */
static inline int32_t command_x(const struct command *command)
{
    return command->held[ACTION_RIGHT] - command->held[ACTION_LEFT];
}

static inline int32_t command_y(const struct command *command)
{
    return command->held[ACTION_DOWN] - command->held[ACTION_UP];
}

static inline bool command_holds_same(const struct command *a, const struct command *b)
{
    for (size_t button = 0; button < BUTTON_COUNT; button++)
        if (a->held[button] != b->held[button])
            return false;
    return true;
}

static inline bool command_equals(const struct command *a, const struct command *b)
{
    return command_holds_same(a, b) && a->aiming == b->aiming &&
           (!a->aiming || (a->aim.x == b->aim.x && a->aim.y == b->aim.y));
}

/* A command that holds the directions given by the signs of x and y. */
static inline struct command command_towards(int32_t x, int32_t y)
{
    return (struct command){.held = {[ACTION_LEFT] = (x < 0),
                                     [ACTION_RIGHT] = (x > 0),
                                     [ACTION_UP] = (y < 0),
                                     [ACTION_DOWN] = (y > 0)}};
}

/* The word for an action in settings files and headless lines: "left", "skill1". */
const char *action_name(enum action action);

#endif
