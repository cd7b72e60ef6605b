#include "store/write_queue.h"

#include "base/numbers.h"
#include "base/signal_mask.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>

enum { LOOK_AGAIN = 20000, FIRST_RETRY = 1000000, MOST_DOUBLINGS = 3, STACK_SIZE = 1024 * 1024 };

struct job {
    struct job *next;
    write_work *work;
    const char *path; /* stored after the payload */
    uint64_t subject;
    max_align_t payload[];
};

static bool are_ordered(const struct job *a, const struct job *b)
{
    return a->work == b->work && strcmp(a->path, b->path) == 0;
}

static void enqueue(struct job **link, struct job *job)
{
    while (*link) {
        struct job *old = *link;
        if (are_ordered(old, job) && old->subject == job->subject) {
            *link = old->next;
            free(old);
        } else {
            link = &old->next;
        }
    }
    job->next = NULL;
    *link = job;
}

void *write_queue_add(struct write_queue *writes, write_work *work, const char *path, uint64_t subject,
                      size_t size, struct problems *problems)
{
    struct job *job = calloc(1, sizeof *job + size + strlen(path) + 1);
    if (!job) {
        problems_add(problems, NULL, 0, "not saved: out of memory");
        return NULL;
    }
    job->work = work;
    job->path = memcpy((char *)job->payload + size, path, strlen(path) + 1);
    job->subject = subject;
    enqueue(&writes->waiting, job);
    writes->due = 0;
    return job->payload;
}

void *write_queue_add_text(struct write_queue *writes, write_work *work, const char *path, uint64_t subject,
                           size_t size, struct bytes text, struct problems *problems)
{
    struct bytes *copy = write_queue_add(writes, work, path, subject, size + text.size, problems);
    if (copy && text.size > 0)
        *copy = (struct bytes){memcpy((char *)copy + size, text.data, text.size), text.size};
    return copy;
}

bool write_queue_has_work(const struct write_queue *writes)
{
    return writes->busy || writes->waiting;
}

/* Leaves in hand those that are not done. */
static void *work_through(void *context)
{
    struct write_queue *writes = context;
    for (struct job **link = &writes->in_hand, *job; (job = *link) != NULL;) {
        const struct job *first = writes->in_hand;
        while (first != job && !are_ordered(first, job))
            first = first->next;
        if (first == job && job->work(job->path, job->payload, &writes->problems)) {
            *link = job->next;
            free(job);
        } else {
            link = &job->next;
        }
    }
    atomic_store(&writes->done, true);
    return NULL;
}

static void collect(struct write_queue *writes, int64_t now, struct problems *problems)
{
    if (writes->busy)
        pthread_join(writes->thread, NULL);
    writes->busy = false;
    problems_move(problems, &writes->problems);
    if (!writes->in_hand && writes->failures > 0)
        problems_add(problems, NULL, 0, "what could not be written earlier has been written now");
    const bool rests = writes->in_hand && !writes->waiting;
    writes->due = rests ? now + ((int64_t)FIRST_RETRY << min_of(writes->failures, MOST_DOUBLINGS)) : 0;
    writes->failures = writes->in_hand ? writes->failures + 1 : 0;

    struct job *newer = writes->waiting;
    writes->waiting = writes->in_hand;
    writes->in_hand = NULL;
    for (struct job *job; (job = newer) != NULL; enqueue(&writes->waiting, job))
        newer = job->next;
}

/* Signals are left to the caller's thread. Where there can be no other, the work is done at once. */
static void start(struct write_queue *writes, int64_t now, struct problems *problems)
{
    pthread_attr_t attributes;
    writes->in_hand = writes->waiting;
    writes->waiting = NULL;
    atomic_store(&writes->done, false);
    if (pthread_attr_init(&attributes) == 0) {
        pthread_attr_setstacksize(&attributes, STACK_SIZE);
        const sigset_t before = signal_mask_fill();
        writes->busy = pthread_create(&writes->thread, &attributes, work_through, writes) == 0;
        signal_mask_restore(&before);
        pthread_attr_destroy(&attributes);
    }
    if (!writes->busy) {
        work_through(writes);
        collect(writes, now, problems);
    }
}

void write_queue_poll(struct write_queue *writes, int64_t now, struct problems *problems)
{
    if (writes->busy && atomic_load(&writes->done))
        collect(writes, now, problems);
    if (!writes->busy && writes->waiting && now >= writes->due)
        start(writes, now, problems);
    if (writes->busy)
        writes->due = now + LOOK_AGAIN;
}

int64_t write_queue_deadline(const struct write_queue *writes)
{
    return write_queue_has_work(writes) ? writes->due : INT64_MAX;
}

void write_queue_flush(struct write_queue *writes, struct problems *problems)
{
    if (writes->busy)
        collect(writes, 0, problems);
    if (writes->waiting)
        start(writes, 0, problems);
    if (writes->busy)
        collect(writes, 0, problems);
}

void write_queue_close(struct write_queue *writes, struct problems *problems)
{
    write_queue_flush(writes, problems);
    for (struct job *job; (job = writes->waiting) != NULL; free(job))
        writes->waiting = job->next;
}
