/* Starts a child that shares nothing with the game's terminal. */
#ifndef AUDIO_ISOLATE_H
#define AUDIO_ISOLATE_H

#include <sys/types.h>

/* The child's end of a socket pair. */
enum { ISOLATED_SOCKET = 3 };

/*
 * Runs a program afresh, since Apple's audio frameworks do not survive a bare fork. It has a session of its
 * own, /dev/null for its standard streams, no signal handler and no core file. Returns its id, or -1; the
 * parent's `socket` does not block.
 */
pid_t isolate_start(const char *program, const char *const words[], int *socket);
/* The child's first call: closes every other descriptor that it inherited. */
void isolate_complete(void);

#endif
