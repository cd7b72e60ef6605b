/* Waiting on descriptors, whatever their numbers, to the microsecond. */
#ifndef APP_WAITING_H
#define APP_WAITING_H

#include <poll.h>
#include <stddef.h>
#include <stdint.h>
#include <time.h>

/*
 * As poll, for POLLIN and POLLOUT, until a time by clock_now or INT64_MAX. poll itself counts in
 * milliseconds, and on macOS does not work on terminals.
 */
int wait_for_descriptors(struct pollfd *watched, size_t count, int64_t deadline);
/* Fills in and returns `timeout`, or returns NULL for INT64_MAX. */
const struct timespec *timeout_until(int64_t deadline, struct timespec *timeout);

#endif
