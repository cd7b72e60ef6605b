/*
 * A list to choose from, by keys or mouse. Its rows are made afresh from the UI's state whenever they
 * are needed; only the cursor lasts.
 */
#ifndef UI_WIDGETS_MENU_H
#define UI_WIDGETS_MENU_H

#include "gfx/canvas.h"
#include "input/event.h"

enum { MAX_MENU_ROWS = 28, NO_ROW = -1 };

struct menu_row {
    int32_t id; /* the page's own, from 0 */
    char label[40], value[56];
    const char *help;
    enum ink ink;    /* of the label, if not the usual */
    bool adjustable; /* Left and Right change its value */
    bool apart;      /* a blank line comes before it, where there is room */
};

struct menu {
    struct menu_row rows[MAX_MENU_ROWS];
    size_t count;
};

/* Starts zeroed, which selects the row with id 0, or else the first. */
struct menu_cursor {
    int32_t selected;
    int32_t scroll;
    /* As last drawn, for the mouse. */
    struct rect area;
    int32_t value_column;
    int32_t lines[MAX_MENU_ROWS]; /* of each row, from 0 */
};

struct menu_outcome {
    bool moved;
    int32_t chosen;    /* a row's id, or NO_ROW */
    int32_t direction; /* -1 or 1 to adjust; 0 for Enter or a click */
};

struct menu_row *menu_add(struct menu *menu, int32_t id, const char *label, const char *help);
void menu_row_set_value(struct menu_row *row, const char *value, bool adjustable);
const struct menu_row *menu_selected(const struct menu *menu, const struct menu_cursor *cursor);

struct menu_outcome menu_key(const struct menu *menu, struct menu_cursor *cursor,
                             const struct key_event *key);
struct menu_outcome menu_mouse(const struct menu *menu, struct menu_cursor *cursor,
                               const struct mouse_event *mouse);

/* The cells it needs, given at most `rows`; what does not fit scrolls. */
struct rect menu_size(const struct menu *menu, int32_t rows);
void menu_draw(const struct menu *menu, struct menu_cursor *cursor, struct canvas *canvas, struct rect area);

#endif
