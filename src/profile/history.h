/*
 * The rules of the list of runs: which record of a run is its current one, and which replays are still
 * needed. Only a replay that the list names is ever deleted.
 */
#ifndef PROFILE_HISTORY_H
#define PROFILE_HISTORY_H

#include "store/runs.h"

enum {
    RECENT_RUNS = 20,
    UNFINISHED_RUNS = 16, /* so many are kept of each game, however old, and as many of its daily runs */
    VISITORS_REPLAY_BYTES = 4 * 1024 * 1024
};

/* What decides, beyond those counts, whether a replay stays. */
enum retention {
    RETAIN_RANKED, /* it stays while a row may point to it */
    RETAIN_BY_SIZE /* a visitor's own, to which no row points: they keep to VISITORS_REPLAY_BYTES */
};

static inline bool history_is_unfinished(const struct run_record *record)
{
    return record->entry.outcome == OUTCOME_UNFINISHED || record->entry.outcome == OUTCOME_PLAYING;
}

/* The run's current record, or NULL. */
const struct run_record *history_find(const struct runs *runs, uint64_t run);
/* Puts a record first. Of a run's records, all but the latest revision are marked as continued. */
void history_put(struct runs *runs, struct run_record record);
/* The same in the file. Then deletes the replays that nothing needs. False comes with a problem. */
bool history_record(const struct paths *paths, struct mode_list modes, const struct run_record *record,
                    enum retention retention, struct problems *problems);

#endif
