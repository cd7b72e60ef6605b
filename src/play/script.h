/* One line of commands, as --headless takes them and replays hold them: TICKS [WORD]... */
#ifndef PLAY_SCRIPT_H
#define PLAY_SCRIPT_H

#include "sim/command.h"
#include "util/problems.h"

enum { MAX_LINE_BYTES = 4096, MAX_LINE_TICKS = 10000000, TICKS_PER_DIGIT = 4, MAX_RHYTHM_DIGITS = 16 };

/* When a button is held, as in `fire:f0`: a bit a tick, the highest first, over and over. */
struct rhythm {
    uint64_t bits;
    int32_t length; /* 0: never */
};

struct script_line {
    bool blank; /* or a comment: it gets no reply */
    int32_t ticks;
    bool autopilot;
    bool steady;                          /* no word has a rhythm, so every tick is like the first */
    struct command commands[MAX_PLAYERS]; /* without the rhythms */
    struct rhythm rhythms[MAX_PLAYERS][BUTTON_COUNT];
};

/* Cuts `text` up as it goes. On an error, false and the cause. */
bool script_parse(char *text, struct script_line *out, struct problem *why);
/* For the line's tick `tick`, from 0. */
void script_commands(const struct script_line *line, int32_t tick, struct command commands[MAX_PLAYERS]);
/* The length of the UTF-8 byte order mark that `text` starts with, or 0. */
size_t script_mark_length(const char *text, size_t size);

#endif
