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

enum {
    DAILY_TABLES = 30, /* of each mode: those nearest to the day last played */
    /* One more is the room in which a new one is made. */
    MAX_TABLES = MAX_MODES * (MAX_RULES_VERSIONS * DIFFICULTY_COUNT * MAX_PLAYERS + DAILY_TABLES) + 1,
    OLD_SCORES_ID = 1 /* of every file from before version 3 */
};

/* Too large for a stack, but only the tables in use are touched. */
struct scores {
    const char *path;
    const char *moderation; /* the file of the admin's rulings, or NULL */
    struct mode_list modes;
    uint64_t id;           /* tells this file from another that took its place; 0 if there is no file */
    struct name last_name; /* empty if there is none */
    size_t count;
    struct score_table tables[MAX_TABLES]; /* those with entries, in order */
};

/* Empty tables. `path` must outlive them. */
void scores_init(struct scores *scores, const char *path, struct mode_list modes);
/* The same for an account's tables, which obey its admin's rulings whenever they are read or written. */
void scores_open(struct scores *scores, const struct paths *paths, struct mode_list modes);
/* Only the tables in use. */
void scores_copy(struct scores *to, const struct scores *from);
/* Reads the file, for the first time or again. FILE_REFUSED leaves the tables as they were. */
enum file_result scores_load(struct scores *scores, struct problems *problems);

const struct score_table *scores_table(const struct scores *scores, struct table_id id);
/* Whether a row has a name like this from any visitor but that one, who may be 0. */
bool scores_reserve_name(const struct scores *scores, const struct name *name, uint64_t but);
/* Both in memory only. The second is for a new entry: it is marked unsaved, and gives the last name. */
void scores_put(struct scores *scores, struct table_id id, const struct score_entry *entry);
void scores_enter(struct scores *scores, struct table_id id, const struct score_entry *entry);

/* Reads the file again under its lock, enters the entry, and writes the file. False comes with a problem. */
bool scores_record(struct scores *scores, struct table_id id, const struct score_entry *entry,
                   struct problems *problems);
/* The same with no entry, so that the file obeys the rulings too. */
bool scores_rewrite(struct scores *scores, struct problems *problems);

/* Adds a file's contents to tables fresh from scores_init. False comes with a problem. */
bool scores_parse(struct scores *scores, struct bytes bytes, struct problems *problems);
/* The file, with the sections of `old` that this build does not know. Fails only for lack of memory. */
bool scores_format(const struct scores *scores, struct bytes old, FILE *out);

enum scores_layout { SCORES_ALIGNED, SCORES_TAB_SEPARATED };

/* Every table that has entries; only those of one mode, unless `only` is NULL. */
void scores_print(const struct scores *scores, const struct mode *only, enum scores_layout layout, FILE *out);
void scores_print_json(const struct scores *scores, const struct mode *only, const struct paths *paths,
                       FILE *out);

#endif
