/*
 * The list of the replays that the game has made, newest first. A line is a table's name, two options, and an
 * entry as in store/score_line.h:
 *     reef.hard.1 = revision=3 ranked_in=52 1200 3600 2031-05-04 77 3 lost 78 "Ann"
 */
#ifndef STORE_RUNS_H
#define STORE_RUNS_H

#include "store/scores.h"

/* Room for every row of every table, and for many more that are recent or unfinished. */
enum { MAX_RUNS = MAX_TABLES * TABLE_SIZE + 500 };

struct run_record {
    struct table_id table;
    struct score_entry entry;
    uint32_t revision;  /* grows each time that the run is kept, by whichever process */
    uint64_t ranked_in; /* the id of the scores file in which this replay was seen on a row; or 0 */
};

/* Too large for a stack, but only the records in use are touched. */
struct runs {
    size_t count;
    struct run_record list[MAX_RUNS];
};

/* These replace the list, or empty it and add a problem. Lines of games that this build lacks are skipped. */
bool runs_parse(struct runs *runs, struct bytes bytes, const char *path, struct mode_list modes,
                struct problems *problems);
bool runs_load(struct runs *runs, const char *path, struct mode_list modes, struct problems *problems);
/* The file, with the lines of `old` that runs_parse skipped. Fails only for lack of memory. */
bool runs_format(const struct runs *runs, struct bytes old, struct mode_list modes, FILE *out);

#endif
