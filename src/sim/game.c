#include "sim/game.h"

const char *difficulty_name(enum difficulty difficulty)
{
    static const char *const names[DIFFICULTY_COUNT] = {"easy", "normal", "hard", "survival"};
    return names[difficulty];
}

const char *phase_name(enum phase phase)
{
    static const char *const names[] = {"playing", "dying", "won", "lost"};
    return names[phase];
}
