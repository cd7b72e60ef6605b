/*
 * The score tables and their file, which any number of processes may share. A damaged or newer file is
 * reported and left as it is. An entry that cannot be written stays in the tables in memory, and is
 * written with the next one that can.
 */
#ifndef STORE_SCORES_H
#define STORE_SCORES_H

#include "sim/mode.h"
#include "store/file.h"
#include "store/score_table.h"

#include <stdio.h>

struct table_id {
    size_t mode; /* its place in the mode list */
    enum difficulty difficulty;
    int32_t players; /* from 1 */
};

/* About 80 kB. */
struct scores {
    const char *path;
    struct mode_list modes;
    struct name last_name; /* empty if there is none */
    struct score_table tables[MAX_MODES][DIFFICULTY_COUNT][MAX_PLAYERS];
};

/* Empty tables. `path` must outlive them. */
void scores_init(struct scores *scores, const char *path, struct mode_list modes);
/* Reads the file, for the first time or again. FILE_REFUSED leaves the tables as they were. */
enum file_result scores_load(struct scores *scores, struct problems *problems);

static inline const struct score_table *scores_table(const struct scores *scores, struct table_id id)
{
    return &scores->tables[id.mode][id.difficulty][id.players - 1];
}

/*
 * Reads the file again under its lock, puts the entry in its table, makes its name the last name, and writes
 * the file. To rename an entry, record it again. False comes with a problem.
 */
bool scores_record(struct scores *scores, struct table_id id, const struct score_entry *entry,
                   struct problems *problems);

enum scores_layout { SCORES_ALIGNED, SCORES_TAB_SEPARATED };

/* Every table that has entries; only those of one mode, unless `only` is NULL. */
void scores_print(const struct scores *scores, const struct mode *only, enum scores_layout layout, FILE *out);

#endif
