/* One line of the headless protocol's output: the game's state as JSON. */
#ifndef APP_REPLY_H
#define APP_REPLY_H

#include "sim/run.h"

#include <stdio.h>

enum { PROTOCOL_VERSION = 1 };

struct reply {
    const struct setup *setup; /* told only when set: on the first line */
    bool with_map;
    uint32_t event_counts[MAX_EVENT_KINDS];
};

void reply_print(const struct reply *reply, const struct run *run, FILE *out);

#endif
