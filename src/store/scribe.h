/*
 * Writes files on a thread, so that no slow disk or busy lock holds up play. A job that fails is tried again,
 * and on leaving. Jobs with the same function keep their order: one that fails holds back those after it.
 * All of these are called from one thread. Times are microseconds.
 */
#ifndef STORE_SCRIBE_H
#define STORE_SCRIBE_H

#include "store/problems.h"

#include <pthread.h>
#include <stdatomic.h>
#include <stdint.h>

/* Runs on the thread, so it touches only its payload and what never changes. False comes with a problem. */
typedef bool scribe_work(void *payload, struct problems *problems);

/* Starts zeroed. */
struct scribe {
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
 * takes the place of a waiting one with the same function and subject.
 */
void *scribe_add(struct scribe *scribe, scribe_work *work, uint64_t subject, size_t size,
                 struct problems *problems);
/* Whether the files may be behind what the jobs were given. */
bool scribe_has_work(const struct scribe *scribe);

/* Takes the thread's results and gives it more. It never waits. Call it by the deadline. */
void scribe_poll(struct scribe *scribe, int64_t now, struct problems *problems);
int64_t scribe_deadline(const struct scribe *scribe);
/* Waits until every job has been tried. */
void scribe_flush(struct scribe *scribe, struct problems *problems);
/* The same, then gives up on what still fails. */
void scribe_close(struct scribe *scribe, struct problems *problems);

#endif
