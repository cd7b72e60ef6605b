/*
 * Waiting to read the same few descriptors, turn after turn. pselect asks each of them before and after every
 * wait, which is a tenth of a frame's cost. Linux can be told of them once.
 */
#ifndef APP_VIGIL_H
#define APP_VIGIL_H

#include <poll.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { VIGIL_DESCRIPTORS = 4 };

/* Starts zeroed. */
struct vigil {
    bool open, refused;
    int queue;
    int64_t era;
    size_t count;
    int descriptors[VIGIL_DESCRIPTORS];
};

/*
 * As wait_for_descriptors, for at most VIGIL_DESCRIPTORS, and for POLLIN only. `era` must change whenever a
 * number may have come to mean another file.
 */
int vigil_wait(struct vigil *vigil, int64_t era, struct pollfd *watched, size_t count, int64_t deadline);
void vigil_close(struct vigil *vigil);

#endif
