/*
 * The list of a public arcade's visitors, in order of arrival. A line gives a visitor's number, the days of
 * the first and the last visit, and the name, which may be empty:
 *     visitor = 77 2031-05-04 2031-06-01 "Ann"
 */
#ifndef STORE_ROSTER_H
#define STORE_ROSTER_H

#include "store/file.h"
#include "util/name.h"

#define GUEST_NAME "Guest"

enum { MAX_VISITORS = 1000 };

struct visitor {
    uint64_t number; /* 0: nobody */
    int32_t first_day, last_day;
    struct name name;
};

/* Too large for a stack. */
struct roster {
    size_t count;
    struct visitor list[MAX_VISITORS];
};

/* Replaces the list, or empties it and adds a problem. No bytes are an empty list. */
bool roster_parse(struct roster *roster, struct bytes bytes, const char *path, struct problems *problems);
void roster_format(const struct roster *roster, FILE *out);

/* Or NULL. */
struct visitor *roster_find(struct roster *roster, uint64_t number);
/* Whether anyone but that visitor has a name like this one. */
bool roster_has_name(const struct roster *roster, const struct name *name, uint64_t but);

typedef bool presence_check(uint64_t number);

/*
 * Who gives way to a newcomer: the longest away, and never one who is logged in. While half have come on one
 * day only, it is one of those, so a flood of new keys cannot push out all who come back. NULL if nobody can.
 */
struct visitor *roster_least_missed(struct roster *roster, presence_check *is_present);
void roster_remove(struct roster *roster, struct visitor *visitor);

#endif
