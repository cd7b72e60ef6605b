/*
 * A slow link to a loopback port. Each way it carries bytes at a fixed rate and then delays them. Its queue
 * holds minutes of a slow link's traffic, so that, as with a bloated router, a sender feels no push back.
 * Only TCP's payload counts against the rate. Stopping it drops its connections.
 */
#ifndef SUPPORT_RELAY_H
#define SUPPORT_RELAY_H

#include "support/listener.h"

struct slow_link {
    double bits_per_second;
    double delay_seconds; /* each way */
};

struct listener relay_start(uint16_t to_port, struct slow_link link);

#endif
