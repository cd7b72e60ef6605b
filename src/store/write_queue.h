/*
 * Writes files on a thread, so that no slow disk or busy lock holds up play. A job that fails is tried again,
 * and on leaving. Jobs with the same function and path keep their order: one that fails holds back only
 * those. All of these are called from one thread. Times are microseconds.
 */
#ifndef STORE_WRITE_QUEUE_H
#define STORE_WRITE_QUEUE_H

#include "store/file.h"

#include <pthread.h>
#include <stdatomic.h>
#include <stdint.h>

/* Runs on the thread, so it touches only its payload and what never changes. False comes with a problem. */
typedef bool write_work(const char *path, void *payload, struct problems *problems);

/* Starts zeroed. */
struct write_queue {
    struct job *waiting, *in_hand;
    bool busy; /* the thread has `in_hand` and `problems` */
    pthread_t thread;
    atomic_bool done;
    struct problems problems;
    int32_t failures; /* rounds in a row */
    int64_t due;
};

/*
 * Returns the job's payload, zeroed, to be filled in before the next call; or NULL, with a problem. The job
 * takes the place of a waiting one with the same function, path and subject.
 */
void *write_queue_add(struct write_queue *writes, write_work *work, const char *path, uint64_t subject,
                      size_t size, struct problems *problems);
/* The same for a payload that starts with a struct bytes, which is made a copy of `text`. */
void *write_queue_add_text(struct write_queue *writes, write_work *work, const char *path, uint64_t subject,
                           size_t size, struct bytes text, struct problems *problems);
/* Whether the files may be behind what the jobs were given. */
bool write_queue_has_work(const struct write_queue *writes);

/* Takes the thread's results and gives it more. It never waits. Call it by the deadline. */
void write_queue_poll(struct write_queue *writes, int64_t now, struct problems *problems);
int64_t write_queue_deadline(const struct write_queue *writes);
/* Waits until every job has been tried. */
void write_queue_flush(struct write_queue *writes, struct problems *problems);
/* The same, then gives up on what still fails. */
void write_queue_close(struct write_queue *writes, struct problems *problems);

#endif
