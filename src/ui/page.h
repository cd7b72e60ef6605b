/* One screen of the UI is one table. This is also what the pages share. */
#ifndef UI_PAGE_H
#define UI_PAGE_H

#include "ui/state.h"
#include "ui/widgets/widgets.h"

/* Only `draw` is required. */
struct page {
    void (*open)(struct ui *ui);
    void (*close)(struct ui *ui); /* on going back to the page below */
    void (*draw)(struct ui *ui, struct canvas *canvas);
    /* Without this, or while `is_still`, the page needs no ticks and sends no frames. */
    void (*tick)(struct ui *ui);
    bool (*is_still)(const struct ui *ui);
    /* These see every event first, releases too, and return true to keep it from the menu. */
    bool (*key)(struct ui *ui, const struct key_event *key);
    bool (*mouse)(struct ui *ui, const struct mouse_event *mouse);
    void (*fill)(const struct ui *ui, struct menu *menu);
    void (*choose)(struct ui *ui, int32_t id, int32_t direction); /* -1 for Left, else 1 */
    /* Enter or a click, on a row that Left and Right adjust. False leaves it to `choose`. */
    bool (*activate)(struct ui *ui, int32_t id);
    /* Esc. Without this, back to the page below. */
    void (*escape)(struct ui *ui);
};

extern const struct page title_page, attract_page, game_menu_page, discard_page, guide_page, briefing_page,
    play_page, ending_page, scores_page, recent_page, medals_page, daily_page, settings_page, keys_page,
    together_page, waiting_page, watch_page, name_page;

/* Ids of rows that the UI itself deals with. */
enum { ROW_BACK = 1000, ROW_EXIT };

/* Closes all others. */
void page_go(struct ui *ui, const struct page *page);
void page_push(struct ui *ui, const struct page *page);
void page_pop(struct ui *ui);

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

/* Asks first, if there is an unfinished run or a save point to lose. */
void page_start_new_game(struct ui *ui);

/* The open page's rows; none if it has no menu. */
void page_fill(const struct ui *ui, struct menu *menu);
/* An `escape` that selects Exit, and quits if that is selected already. */
void page_escape_to_exit(struct ui *ui);
/* The footer for such a page. */
void page_draw_exit_footer(struct ui *ui, struct canvas *canvas);
void page_draw_sky(struct ui *ui, struct canvas *canvas);
void page_tick_sky(struct ui *ui);
/* The page's menu in a panel, centred in the rows from `top` to `bottom`, with the selected row's help. */
struct rect page_draw_menu(struct ui *ui, struct canvas *canvas, int32_t top, int32_t bottom,
                           const char *title);
/* The same in a given panel, without the help. Where it is too low for a border, it has none. */
void page_draw_menu_in(struct ui *ui, struct canvas *canvas, struct rect box, const char *title);

#endif
