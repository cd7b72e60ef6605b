/*
 * What the admin of an arcade has ruled. The rulings have a file of their own, and are applied whenever the
 * tables are read or written. So neither a process that was already running nor an old copy of the tables
 * can undo them. A line is one of these:
 *     removed = RUN RESULT        renamed = "Old" "New"      blocked = "text"      banned = VISITOR "Name"
 *     renamed_exactly = "Old" "New"
 * A renaming also changes names that look like the old one. The last kind does not: it is for a visitor whose
 * name looks like another visitor's, which release 0.2.0 allowed.
 */
#ifndef STORE_MODERATION_H
#define STORE_MODERATION_H

#include "store/file.h"
#include "store/score_table.h"

enum { MAX_RULINGS = 10000 };

enum ruling_kind {
    RULING_REMOVED,
    RULING_RENAMED,
    RULING_RENAMED_EXACTLY,
    RULING_BLOCKED,
    RULING_BANNED,
    RULING_KINDS
};

struct ruling {
    enum ruling_kind kind;
    uint64_t number; /* a removed run's, or a banned visitor's */
    uint64_t result; /* a removed run's, as in a receipt; or 0 */
    struct name name, new_name;
    struct name likeness; /* of `name`; moderation_add fills it in */
};

static inline bool ruling_renames(const struct ruling *ruling)
{
    return ruling->kind == RULING_RENAMED || ruling->kind == RULING_RENAMED_EXACTLY;
}

/* Too large for a stack, but only the rulings in use are touched. It starts with no count and no hash. */
struct moderation {
    uint64_t hash; /* of the file, when it was last loaded */
    size_t count;
    struct ruling list[MAX_RULINGS];
};

/* Replaces the list. False comes with a problem, and leaves the rulings that stand before the fault. */
bool moderation_parse(struct moderation *moderation, struct bytes bytes, const char *path,
                      struct problems *problems);
void moderation_format(const struct moderation *moderation, FILE *out);
/* True if the file has changed since the last call. */
bool moderation_load(struct moderation *moderation, const char *path, struct problems *problems);

/* Removals and bans are found by their numbers, and the others by their names. Or NULL. */
const struct ruling *moderation_find(const struct moderation *moderation, struct ruling like);
/* Takes the place of the one that moderation_find gives. False if the list is full. */
bool moderation_add(struct moderation *moderation, struct ruling ruling);
/* False if there is no such ruling. */
bool moderation_lift(struct moderation *moderation, struct ruling like);

/* Makes a name what the admin has changed it to. True if that is a change. */
bool moderation_rename(const struct moderation *moderation, struct name *name);
/* The same for an entry's names. False if its run has been removed. */
bool moderation_amend(const struct moderation *moderation, struct score_entry *entry);
bool moderation_blocks(const struct moderation *moderation, const struct name *name);
/* Whether the name is blocked, or has been taken away by renaming. */
bool moderation_refuses(const struct moderation *moderation, const struct name *name);

#endif
