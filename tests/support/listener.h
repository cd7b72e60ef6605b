/* A process that listens on a free loopback port and forks for each connection, as inetd does. */
#ifndef SUPPORT_LISTENER_H
#define SUPPORT_LISTENER_H

#include <stdint.h>
#include <sys/types.h>

struct listener {
    pid_t process;
    int lifeline; /* a pipe: however the test program ends, the listener sees it close */
    uint16_t port;
};

/* Runs in a process of its own. `lifeline` becomes readable when the listener is stopped. */
typedef void connection_handler(int connection, int lifeline, const void *context);

struct listener listener_start(connection_handler *handle, const void *context);
void listener_stop(struct listener *listener);

/* A socket that sends without delay, or -1. */
int loopback_connect(uint16_t port);

#endif
