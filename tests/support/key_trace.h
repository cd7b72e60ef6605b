/* The recordings in tests/input/traces, and a way to write down what the parser makes of bytes. */
#ifndef SUPPORT_KEY_TRACE_H
#define SUPPORT_KEY_TRACE_H

#include "input/parser.h"

struct key_trace {
    struct trace_read {
        int64_t time;
        uint8_t bytes[64];
        size_t length;
    } reads[160];
    size_t count;
};

/* By name, without folder or ending. Fails the test if it cannot. */
void key_trace_load(struct key_trace *trace, const char *name);
/* Calls `check` with the name of each trace that fits a glob, and returns how many did. */
size_t key_trace_each(const char *pattern, void (*check)(const char *name));

/*
 * Events as words with spaces between. A key is [C-][A-][S-]name, then * for a repeat or ^ for a release,
 * then =text. The rest: press@3,4 release@ move@ drag@ wheel-up@ wheel-down@ focus blur cursor@2,9 flags=15
 * attributes paste=text, with ... if it was cut.
 */
struct transcript {
    char text[4096];
};

/* An input_handler whose context is a transcript. */
void transcript_add(void *context, const struct input_event *event);

#endif
