/* Runs in columns: a score table, or the recent ones. Positions are in cells. */
#ifndef UI_WIDGETS_RUN_LIST_H
#define UI_WIDGETS_RUN_LIST_H

#include "ui/state.h"

/* Ids of a list's rows in a menu start here. The narrowest list leaves out times and dates. */
enum { ROW_FIRST_RUN = 100, NARROW_RUN_LIST = 38, WIDE_RUN_LIST = 66 };

struct run_list {
    struct run_record records[RECENT_RUNS];
    int32_t count;
    bool recent; /* it names games, not players */
};

struct run_list run_list_of_table(const struct profile *profile, struct table_id id);
struct run_list run_list_of_recent(const struct profile *profile);

/* In a panel, as far as it fits. The last game's entry stands out. */
void run_list_draw(const struct ui *ui, struct canvas *canvas, const struct run_list *list, struct rect box,
                   const char *title);

/* Adds its runs to a menu. */
void run_list_fill(const struct run_list *list, struct menu *menu);
/* The open page's menu, with those rows in columns, and the selected row's help. Returns its panel. */
struct rect run_list_draw_menu(struct ui *ui, struct canvas *canvas, const struct run_list *list,
                               const char *title);
/* Opens the viewer on a row's replay. */
void run_list_watch(struct ui *ui, const struct run_list *list, int32_t id);

#endif
