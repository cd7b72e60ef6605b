/* One line of the headless protocol's output: the game's state as JSON. */
#ifndef APP_REPLY_H
#define APP_REPLY_H

#include "play/rival.h"

#include <stdio.h>

enum { PROTOCOL_VERSION = 1 };

struct reply {
    const struct setup *setup; /* told only when set: on the first line */
    bool with_map;
    const struct rival *rival; /* of `racer`; or NULL */
    const struct play *racer;
    uint32_t event_counts[MAX_EVENT_KINDS];
};

void reply_print(const struct reply *reply, const struct run *run, FILE *out);

#endif
