/*
 * Medals, levels reached and days played: values by name, each of which only grows. So two instances merge
 * theirs without loss, and names that this build does not know are kept. A value is a number, but for
 * MODE.days.YYYY-MM, which is the set of that month's days on which the daily run was played.
 */
#ifndef STORE_CAREER_H
#define STORE_CAREER_H

#include "sim/mode.h"
#include "store/file.h"

enum { MAX_MILESTONES = 1024, MILESTONE_NAME_SIZE = 60 };

/* Starts zeroed. */
struct career {
    size_t count;
    struct milestone {
        char name[MILESTONE_NAME_SIZE]; /* MODE.KIND.ID */
        int32_t value;
    } milestones[MAX_MILESTONES];
};

/* 0 if it is not there. */
int32_t career_get(const struct career *career, const struct mode *mode, const char *kind, const char *id);
/* True if it grew. */
bool career_raise(struct career *career, const struct mode *mode, const char *kind, const char *id,
                  int32_t value);

/* Days are YYYYMMDD. True if it is new. */
bool career_add_day(struct career *career, const struct mode *mode, int32_t day);
/* The latest day played, up to and including `until`; or 0. */
int32_t career_latest_day(const struct career *career, const struct mode *mode, int32_t until);

/* These raise `career` to what the file has; record then writes it all. False comes with a problem. */
bool career_parse(struct career *career, struct bytes bytes, const char *path, struct problems *problems);
bool career_load(struct career *career, const char *path, struct problems *problems);
bool career_record(struct career *career, const char *path, struct problems *problems);
void career_format(const struct career *career, FILE *out);

#endif
