/*
 * A page is one screen: a table of functions, with state that only its own file knows. Open pages form a
 * stack. ui/dispatcher.c gives input, ticks and the canvas to the one on top, and knows no page by name.
 * Here `struct ui` is only a handle: a page that needs the session must include ui/state.h.
 */
#ifndef UI_PAGE_H
#define UI_PAGE_H

#include "profile/share.h"
#include "ui/ui.h"
#include "ui/widgets/menu.h"
#include "ui/widgets/widgets.h"

/* What the player is doing there. */
enum page_kind { PAGE_MENU, PAGE_PLAYING, PAGE_WAITING, PAGE_WATCHING };

/* Only `draw` is required. */
struct page {
    enum page_kind kind;
    size_t state_size;  /* of page_state, which starts zeroed */
    bool draws_notices; /* itself, in a place of its own */
    bool frees_mouse;   /* for the terminal to select text with */
    void (*open)(struct ui *ui);
    void (*close)(struct ui *ui);
    void (*draw)(struct ui *ui, struct canvas *canvas);
    /* Without this, or while `is_still`, the page needs no ticks and sends no frames. */
    void (*tick)(struct ui *ui);
    bool (*is_still)(const struct ui *ui);
    /* Of its ticks, in percent. Without this, 100. */
    int32_t (*speed)(const struct ui *ui);
    /* While true, keys and the mouse steer a ship. */
    bool (*is_steered)(const struct ui *ui);
    /* The player cannot be seeing the screen, or be at the keys. */
    void (*interrupt)(struct ui *ui);
    /* These see every event first, releases too, and return true to keep it from the menu. */
    bool (*key)(struct ui *ui, const struct key_event *key);
    bool (*mouse)(struct ui *ui, const struct mouse_event *mouse);
    /* Without this, a paste does nothing. */
    void (*paste)(struct ui *ui, const struct paste *paste);
    void (*fill)(const struct ui *ui, struct menu *menu);
    void (*choose)(struct ui *ui, int32_t id, int32_t direction); /* -1 for Left, else 1 */
    /* Enter or a click, on a row that Left and Right adjust. False leaves it to `choose`. */
    bool (*activate)(struct ui *ui, int32_t id);
    /* Esc. Without this, back to the page below. */
    void (*escape)(struct ui *ui);
};

struct open_page {
    const struct page *page;
    struct menu_cursor cursor;
    int32_t ticks;
    void *state;
};

/* Ids of rows that the UI itself deals with. */
enum { ROW_BACK = 1000, ROW_EXIT };

/* Closes all others. */
void page_go(struct ui *ui, const struct page *page);
/* Returns its state. If there is no memory for that, it returns NULL and the program leaves. */
void *page_push(struct ui *ui, const struct page *page);
/* The last page stays open. */
void page_pop(struct ui *ui);
void page_close_all(struct ui *ui);

/* The top page's. It is freed when that page closes, which page_go and page_pop do at once. */
void *page_state(const struct ui *ui);
struct open_page *page_top(const struct ui *ui);
/* Whether no page is below the top one. */
bool page_is_alone(const struct ui *ui);

/* The cells of a menu's row number `index`, as last drawn, for a page to add to. No height: it is out of
 * view. */
static inline struct rect menu_line(const struct menu_cursor *cursor, size_t index)
{
    const struct rect area = cursor->area;
    return rect_intersection(
        area, (struct rect){area.x, area.y + cursor->lines[index] - cursor->scroll, area.width, 1});
}

void ui_cue(struct ui *ui, enum sound_id sound);
/* Asks the terminal to copy a text. */
void ui_copy(struct ui *ui, const struct share_text *text);
/* The last text given here is printed when the program leaves. */
void ui_set_parting_words(struct ui *ui, const struct share_text *text);

/* The open page's rows; none if it has no menu. */
void page_fill(const struct ui *ui, struct menu *menu);
/* An `escape` that selects Exit, and quits if that is selected already. */
void page_escape_to_exit(struct ui *ui);
/* The footer for such a page. */
void page_draw_exit_footer(struct ui *ui, struct canvas *canvas);
/* A `key` and a `mouse` for a page that is only read. */
bool page_leave_by_enter(struct ui *ui, const struct key_event *key);
bool page_leave_by_click(struct ui *ui, const struct mouse_event *mouse);
void page_draw_sky(struct ui *ui, struct canvas *canvas);
void page_tick_sky(struct ui *ui);
/* The page's menu in a panel, centred in the rows from `top` to `bottom`, with the selected row's help. */
struct rect page_draw_menu(struct ui *ui, struct canvas *canvas, int32_t top, int32_t bottom,
                           const char *title);
/* The same in a given panel, without the help. Where it is too low for a border, it has none. */
void page_draw_menu_in(struct ui *ui, struct canvas *canvas, struct rect box, const char *title);

#endif
