/* Forks a child that shares nothing with the game's terminal. */
#ifndef AUDIO_ISOLATE_H
#define AUDIO_ISOLATE_H

#include <sys/types.h>

/*
 * Like fork, and gives each side its end of a socket pair: the parent's does not block. The child has a
 * session of its own, /dev/null for its standard streams, no other descriptor, no signal handler and no core
 * file.
 */
pid_t fork_isolated(int *socket);

#endif
