/* Runs in columns: a score table, or the recent ones. Positions are in cells. */
#ifndef UI_WIDGETS_RUN_LIST_H
#define UI_WIDGETS_RUN_LIST_H

#include "profile/history.h"
#include "profile/profile.h"
#include "ui/widgets/widgets.h"

/* The narrowest list leaves out times and dates. */
enum { RUN_LIST_INDENT = 2, NARROW_RUN_LIST = 38, WIDE_RUN_LIST = 66 };

struct run_list {
    struct run_record records[RECENT_RUNS];
    int32_t count;
    struct mode_list modes;
    uint64_t own_run; /* stands out; or 0 */
    bool is_far;      /* its replays are on another machine */
    bool recent;      /* it names games, not players */
};

struct run_list run_list_of_table(const struct scores *scores, struct table_id id, uint64_t own_run);
struct run_list run_list_of_recent(const struct profile *profile);

/* What stands for an entry_caveat where there is no room for it. */
const char *run_list_sign(const struct score_entry *entry);

/* In a panel, as far as it fits. */
void run_list_draw(const struct run_list *list, struct canvas *canvas, struct rect box, const char *title);
void run_list_draw_heads(const struct run_list *list, struct canvas *canvas, struct rect line);
void run_list_draw_row(const struct run_list *list, struct canvas *canvas, struct rect line, int32_t index);

#endif
