/* What the files of the admin's commands share. */
#ifndef ARCADE_ADMIN_PARTS_H
#define ARCADE_ADMIN_PARTS_H

#include "arcade/admin.h"
#include "store/moderation.h"
#include "store/roster.h"
#include "store/runs.h"

struct admin {
    const struct paths *paths;
    struct mode_list modes;
    struct sheet sheet;
    struct problems *problems;
    /* As they were when the command began. */
    struct roster roster;
    struct scores scores;
    /* As last read. */
    struct moderation moderation;
    struct runs runs, visitors_runs;
};

typedef void admin_action(struct admin *admin, char *const *arguments);

admin_action admin_who, admin_visitors, admin_rows;
admin_action admin_rename, admin_block, admin_unblock, admin_remove, admin_ban, admin_unban, admin_forget;

/* Brings the tables, the lists of runs and the replays into line with the rulings. False comes with a
 * problem. */
bool admin_sweep(struct admin *admin);

#endif
