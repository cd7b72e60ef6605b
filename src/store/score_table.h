/*
 * A top ten: highest score first, then shortest time, then first come. A run has one entry. A visitor to a
 * public arcade owns one entry, their best; a pair's stays for as long as it is the best of either.
 */
#ifndef STORE_SCORE_TABLE_H
#define STORE_SCORE_TABLE_H

#include "sim/mode.h"
#include "util/date.h"
#include "util/name.h"

#define NAMES_JOINED_BY " & "

enum { TABLE_SIZE = 10, MAX_RULES_VERSIONS = 4 };

enum outcome {
    OUTCOME_UNKNOWN,    /* from version 1 of the file */
    OUTCOME_PLAYING,    /* only in the list of runs: its replay is still being appended to */
    OUTCOME_UNFINISHED, /* it can be continued */
    OUTCOME_CONTINUED,  /* a later replay carries it on */
    OUTCOME_LEFT,       /* given up */
    OUTCOME_LOST,
    OUTCOME_WON,
    OUTCOME_COUNT
};

struct score_entry {
    struct name name, partner; /* the second is empty unless two played */
    int32_t score;
    uint32_t ticks_played;
    struct date date;
    uint64_t run;  /* any number that no other run has; not the seed, which can be given twice */
    int32_t level; /* reached; 0: not known */
    enum outcome outcome;
    uint64_t replay;            /* for paths_replay; 0: none */
    int32_t ships[MAX_PLAYERS]; /* as in the setup; 0 in a game that has none */
    int32_t heat;
    uint32_t guests; /* a bit for each name that was given in a public arcade with no key behind it */
    bool sent;       /* it was played on another machine */
    uint64_t owners[MAX_PLAYERS]; /* visitors' numbers, in no order, and then 0 */
    bool unsaved;                 /* the entry may be only in memory, so it outlasts a reload */
};

struct table_id {
    size_t mode; /* its place in the mode list */
    enum difficulty difficulty;
    int32_t players; /* from 1 */
    int32_t day;     /* of a daily run, as YYYYMMDD; or 0 */
    int32_t rules;   /* their version, from 1 */
};

static inline bool table_ids_are_equal(struct table_id a, struct table_id b)
{
    return a.mode == b.mode && a.difficulty == b.difficulty && a.players == b.players && a.day == b.day &&
           a.rules == b.rules;
}

struct score_table {
    struct table_id id;
    struct score_entry entries[TABLE_SIZE];
    size_t count;
};

struct entry_text {
    char text[NAME_SIZE + sizeof NAMES_JOINED_BY + NAME_SIZE];
};

const char *outcome_name(enum outcome outcome);
static inline const struct name *entry_name(const struct score_entry *entry, size_t seat)
{
    return seat == 0 ? &entry->name : &entry->partner;
}

/* What a reader of the table should know of it: "(guest)", "(sent)", "(guest, sent)" or "". */
const char *entry_caveat(const struct score_entry *entry);
/* "Ann", "Ann & Bo". */
struct entry_text entry_names(const struct score_entry *entry);
/* "wave 4", "won", "lost" in a game that names no levels, or empty. */
struct entry_text entry_reached(const struct score_entry *entry, const struct mode *mode);
/* "Moth", or "Moth+Lance" with each name cut to `each` letters; empty in a game that has no ships. */
struct entry_text entry_ships(const struct score_entry *entry, struct table_id id, const struct mode *mode,
                              int32_t each);

/* "normal" or "daily"; and under any rules but the mode's newest, "normal, rules 1". */
struct entry_text table_label(struct table_id id, const struct mode *mode);

/* The place, from 1, that an entry would take. 0: none, or its run or its owners have a better. */
int32_t score_table_rank(const struct score_table *table, const struct score_entry *entry);
/* Puts it there, in place of its run's and its owners' earlier entries, and returns the same. */
int32_t score_table_put(struct score_table *table, const struct score_entry *entry);
bool entry_is_owned_by(const struct score_entry *entry, uint64_t visitor);
/* The place that a run has now, or 0. */
int32_t score_table_find(const struct score_table *table, uint64_t run);

#endif
