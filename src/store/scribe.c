#include "store/scribe.h"

#include "base/numbers.h"
#include "base/signal_mask.h"

#include <signal.h>
#include <stdlib.h>

enum { LOOK_AGAIN = 20000, FIRST_RETRY = 1000000, MOST_DOUBLINGS = 3, STACK_SIZE = 1024 * 1024 };

struct job {
    struct job *next;
    scribe_work *work;
    uint64_t subject;
    max_align_t payload[];
};

static void enqueue(struct job **link, struct job *job)
{
    while (*link) {
        struct job *old = *link;
        if (old->work == job->work && old->subject == job->subject) {
            *link = old->next;
            free(old);
        } else {
            link = &old->next;
        }
    }
    job->next = NULL;
    *link = job;
}

void *scribe_add(struct scribe *scribe, scribe_work *work, uint64_t subject, size_t size,
                 struct problems *problems)
{
    struct job *job = calloc(1, sizeof *job + size);
    if (!job) {
        problems_add(problems, NULL, 0, "not saved: out of memory");
        return NULL;
    }
    job->work = work;
    job->subject = subject;
    enqueue(&scribe->waiting, job);
    scribe->due = 0;
    return job->payload;
}

bool scribe_has_work(const struct scribe *scribe)
{
    return scribe->busy || scribe->waiting;
}

/* Leaves in hand those that are not done. */
static void *work_through(void *context)
{
    struct scribe *scribe = context;
    for (struct job **link = &scribe->in_hand, *job; (job = *link) != NULL;) {
        const struct job *failed = scribe->in_hand;
        while (failed->work != job->work)
            failed = failed->next;
        if (failed == job && job->work(job->payload, &scribe->problems)) {
            *link = job->next;
            free(job);
        } else {
            link = &job->next;
        }
    }
    atomic_store(&scribe->done, true);
    return NULL;
}

static void collect(struct scribe *scribe, int64_t now, struct problems *problems)
{
    if (scribe->busy)
        pthread_join(scribe->thread, NULL);
    scribe->busy = false;
    for (size_t i = 0; i < scribe->problems.count; i++)
        problems_add(problems, NULL, 0, "%s", scribe->problems.list[i].text);
    scribe->problems.count = scribe->problems.left_out = 0;
    if (!scribe->in_hand && scribe->failures > 0)
        problems_add(problems, NULL, 0, "what could not be written earlier has been written now");
    const bool rests = scribe->in_hand && !scribe->waiting;
    scribe->due = rests ? now + ((int64_t)FIRST_RETRY << min_of(scribe->failures, MOST_DOUBLINGS)) : 0;
    scribe->failures = scribe->in_hand ? scribe->failures + 1 : 0;

    struct job *newer = scribe->waiting;
    scribe->waiting = scribe->in_hand;
    scribe->in_hand = NULL;
    for (struct job *job; (job = newer) != NULL; enqueue(&scribe->waiting, job))
        newer = job->next;
}

/* Signals are left to the caller's thread. Where there can be no other, the work is done at once. */
static void start(struct scribe *scribe, int64_t now, struct problems *problems)
{
    pthread_attr_t attributes;
    scribe->in_hand = scribe->waiting;
    scribe->waiting = NULL;
    atomic_store(&scribe->done, false);
    if (pthread_attr_init(&attributes) == 0) {
        pthread_attr_setstacksize(&attributes, STACK_SIZE);
        const sigset_t before = signal_mask_fill();
        scribe->busy = pthread_create(&scribe->thread, &attributes, work_through, scribe) == 0;
        signal_mask_restore(&before);
        pthread_attr_destroy(&attributes);
    }
    if (!scribe->busy) {
        work_through(scribe);
        collect(scribe, now, problems);
    }
}

void scribe_poll(struct scribe *scribe, int64_t now, struct problems *problems)
{
    if (scribe->busy && atomic_load(&scribe->done))
        collect(scribe, now, problems);
    if (!scribe->busy && scribe->waiting && now >= scribe->due)
        start(scribe, now, problems);
    if (scribe->busy)
        scribe->due = now + LOOK_AGAIN;
}

int64_t scribe_deadline(const struct scribe *scribe)
{
    return scribe_has_work(scribe) ? scribe->due : INT64_MAX;
}

void scribe_flush(struct scribe *scribe, struct problems *problems)
{
    if (scribe->busy)
        collect(scribe, 0, problems);
    if (scribe->waiting)
        start(scribe, 0, problems);
    if (scribe->busy)
        collect(scribe, 0, problems);
}

void scribe_close(struct scribe *scribe, struct problems *problems)
{
    scribe_flush(scribe, problems);
    for (struct job *job; (job = scribe->waiting) != NULL; free(job))
        scribe->waiting = job->next;
}
