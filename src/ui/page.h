/*
 * A page is one screen: a table of functions, with state that only its own file knows. Open pages form a
 * stack. ui/dispatch.c gives input, ticks and the canvas to the one on top, and knows no page by name.
 */
#ifndef UI_PAGE_H
#define UI_PAGE_H

#include "ui/state.h"
#include "ui/widgets/widgets.h"

/* Only `draw` is required. */
struct page {
    size_t state_size;  /* of page_state, which starts zeroed */
    bool is_watched;    /* the player only watches it, and so may go longer without a key */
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

extern const struct page title_page, game_menu_page, guide_page, briefing_page, play_page, ending_page,
    scores_page, medals_page, hangar_page, records_page, daily_page, settings_page, keys_page, together_page,
    waiting_page, watch_page, name_page;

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
static inline void *page_state(const struct ui *ui)
{
    return ui->pages[ui->page_count - 1].state;
}

static inline struct open_page *page_top(struct ui *ui)
{
    return &ui->pages[ui->page_count - 1];
}

/* The cells of a menu's row number `index`, as last drawn, for a page to add to. No height: it is out of
 * view. */
static inline struct rect menu_line(const struct menu_cursor *cursor, size_t index)
{
    const struct rect area = cursor->area;
    return rect_intersection(
        area, (struct rect){area.x, area.y + cursor->lines[index] - cursor->scroll, area.width, 1});
}

static inline const struct mode *ui_mode(const struct ui *ui)
{
    return ui->launch.modes.list[ui->mode];
}

/* Opens the page that the launch asks for. */
void ui_open_first_page(struct ui *ui);
void ui_cue(struct ui *ui, enum sound_id sound, int32_t pan);
/* Settings are not written by a kiosk's guest, a demo or a practice run. */
bool ui_keeps_settings(const struct ui *ui);
void ui_step_setting(struct ui *ui, enum setting_id id, int32_t direction);
/* For ACTION_MUSIC and ACTION_EFFECTS. Returns the setting that it switched. */
enum setting_id ui_toggle_sound(struct ui *ui, enum action action);

/* Opens Scores on that table. */
void page_show_table(struct ui *ui, struct table_id table);
/* These two ask first, if there is an unfinished run of that kind, or a save point, to lose. */
void page_start_new_game(struct ui *ui);
void page_start_daily(struct ui *ui);
/* Calls `start`, but asks first if that would cost a save point, or with `again` the race that is paused. */
void page_start_race(struct ui *ui, struct setup setup, bool again, void (*start)(struct ui *ui));
/* Copies a run's result, and shows it. */
void page_share(struct ui *ui, const struct play *play);
/* Asks for a name, comes back, and calls `then` if one was given. */
void page_ask_name(struct ui *ui, void (*then)(struct ui *ui));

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
