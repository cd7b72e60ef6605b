/* Descriptors that never block, and that no child program inherits. */
#ifndef UTIL_SOCKETS_H
#define UTIL_SOCKETS_H

#include <fcntl.h>
#include <stdbool.h>
#include <sys/socket.h>

/* Returns the descriptor, which may be -1. */
static inline int socket_set_flags(int descriptor)
{
    if (descriptor >= 0) {
        fcntl(descriptor, F_SETFL, O_NONBLOCK);
        fcntl(descriptor, F_SETFD, FD_CLOEXEC);
    }
    return descriptor;
}

/* False with errno, leaving `ends` alone. */
static inline bool socket_pair(int ends[2])
{
    int made[2];
    if (socketpair(AF_UNIX, SOCK_STREAM, 0, made) != 0)
        return false;
    ends[0] = socket_set_flags(made[0]);
    ends[1] = socket_set_flags(made[1]);
    return true;
}

#endif
