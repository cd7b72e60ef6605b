/*
 * A slow link to a loopback port. Each way it carries bytes at a fixed rate and then delays them. Its queue
 * holds minutes of a slow link's traffic, so that, as with a bloated router, a sender feels no push back.
 * Only TCP's payload counts against the rate. Stopping it drops its connections.
 */
#ifndef SUPPORT_RELAY_H
#define SUPPORT_RELAY_H

#include "support/listener.h"

#include <stdatomic.h>
#include <stdbool.h>
#include <stddef.h>

struct slow_link {
    double bits_per_second;
    double delay_seconds; /* each way */
};

struct listener relay_start(uint16_t to_port, struct slow_link link);

/* In memory that a test shares with its relay's processes. */
struct relay_controls {
    double jitter_seconds;  /* each way, more or less than the delay; the order of bytes is kept */
    atomic_bool frozen;     /* nothing is delivered */
    atomic_bool down;       /* every connection is dropped */
    atomic_size_t bytes[2]; /* carried to the port, and back */
};

/* Zeroed. It lasts until the test program ends. */
struct relay_controls *relay_controls_create(void);
struct listener relay_start_controlled(uint16_t to_port, struct slow_link link,
                                       struct relay_controls *controls);

#endif
