/* Waiting on descriptors, whatever their numbers, to the microsecond. */
#ifndef APP_WAITING_H
#define APP_WAITING_H

#include <poll.h>
#include <stddef.h>
#include <stdint.h>

/*
 * As poll, for POLLIN and POLLOUT, until a time by clock_now or INT64_MAX. poll itself counts in
 * milliseconds, and on macOS does not work on terminals.
 */
int wait_for_descriptors(struct pollfd *watched, size_t count, int64_t deadline);

#endif
