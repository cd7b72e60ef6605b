/* One line of the headless protocol's input: TICKS [WORD]... */
#ifndef APP_SCRIPT_H
#define APP_SCRIPT_H

#include "sim/command.h"
#include "store/problems.h"

enum { MAX_LINE_BYTES = 4096, MAX_LINE_TICKS = 10000000 };

struct script_line {
    bool blank; /* or a comment: it gets no reply */
    int32_t ticks;
    bool autopilot;
    struct command commands[MAX_PLAYERS];
};

/* Cuts `text` up as it goes. On an error, false and the cause. */
bool script_parse(char *text, struct script_line *out, struct problem *why);

#endif
