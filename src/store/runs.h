/*
 * The list of the replays that the game has made, newest first. It gives the recent runs and the unfinished
 * ones, and only a replay that it names is ever deleted.
 */
#ifndef STORE_RUNS_H
#define STORE_RUNS_H

#include "store/scores.h"

enum {
    RECENT_RUNS = 20,
    UNFINISHED_RUNS = 16, /* so many are kept however old they are */
    VISITORS_REPLAY_BYTES = 4 * 1024 * 1024,
    MAX_RUNS = MAX_TABLES * TABLE_SIZE + 2 * (RECENT_RUNS + UNFINISHED_RUNS)
};

struct run_record {
    struct table_id table;
    struct score_entry entry;
};

/* The unfinished replay that a run was continued from, and how far that went. Zeroed: there is none. */
struct origin {
    uint64_t replay;
    uint32_t ticks_played;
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

/* Puts a record first, in place of any of the same replay. Its origin is done with, unless that has gone on.
 */
void runs_put(struct runs *runs, const struct run_record *record, struct origin origin);
/*
 * The same in the file. Then deletes the replays that are neither recent, nor unfinished, nor in a table; but
 * none if the tables cannot be read. A visitor's own are in no table, and keep to VISITORS_REPLAY_BYTES, the
 * unfinished first. False comes with a problem.
 */
bool runs_record(const struct paths *paths, struct mode_list modes, const struct run_record *record,
                 struct origin origin, struct problems *problems);

#endif
