/* A top ten: highest score first, then shortest time, then first come. A run has one entry. */
#ifndef STORE_SCORE_TABLE_H
#define STORE_SCORE_TABLE_H

#include "sim/game.h"
#include "store/name.h"

#include <stddef.h>
#include <time.h>

enum { TABLE_SIZE = 10 };

struct date {
    char text[sizeof "2000-01-31"];
};

struct score_entry {
    struct name name;
    int32_t score;
    uint32_t ticks_played;
    struct date date;
    uint64_t run; /* any number that no other run has; not the seed, which can be given twice */
    bool unsaved; /* set by scores_record while the entry is only in memory */
};

struct table_id {
    size_t mode; /* its place in the mode list */
    enum difficulty difficulty;
    int32_t players; /* from 1 */
};

struct score_table {
    struct table_id id;
    struct score_entry entries[TABLE_SIZE];
    size_t count;
};

/* The local day. */
struct date date_from_time(time_t time);
bool date_is_well_formed(const char *text);

struct duration_text {
    char text[16];
};

/* "3:07", "1:02:03". */
struct duration_text duration_format(uint32_t ticks);

/* The place, from 1, that an entry would take. 0: none, or its run is there with a higher score. */
int32_t score_table_rank(const struct score_table *table, const struct score_entry *entry);
/* Puts it there, in place of its run's earlier entry, and returns the same. */
int32_t score_table_put(struct score_table *table, const struct score_entry *entry);
/* The place that a run has now, or 0. */
int32_t score_table_find(const struct score_table *table, uint64_t run);

#endif
