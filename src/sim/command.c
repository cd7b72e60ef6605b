#include "sim/command.h"

const char *action_name(enum action action)
{
    static const char *const names[ACTION_COUNT] = {
        [ACTION_LEFT] = "left",         [ACTION_RIGHT] = "right",   [ACTION_UP] = "up",
        [ACTION_DOWN] = "down",         [ACTION_FIRE] = "fire",     [ACTION_SKILL1] = "skill1",
        [ACTION_SKILL2] = "skill2",     [ACTION_SKILL3] = "skill3", [ACTION_STOP] = "stop",
        [ACTION_AUTOFIRE] = "autofire", [ACTION_PAUSE] = "pause",   [ACTION_MUSIC] = "music",
        [ACTION_EFFECTS] = "effects",
    };
    return names[action];
}
