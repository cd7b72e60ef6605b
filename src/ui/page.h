/* One screen of the arcade is one table. This is also what the pages share. */
#ifndef UI_PAGE_H
#define UI_PAGE_H

#include "ui/arcade.h"
#include "ui/widgets.h"

/* Only `draw` is required. */
struct page {
    void (*open)(struct arcade *arcade);
    void (*close)(struct arcade *arcade); /* on going back to the page below */
    void (*draw)(struct arcade *arcade, struct canvas *canvas);
    /* Without this, or while `is_still`, the page needs no ticks and sends no frames. */
    void (*tick)(struct arcade *arcade);
    bool (*is_still)(const struct arcade *arcade);
    /* These see every event first, releases too, and return true to keep it from the menu. */
    bool (*key)(struct arcade *arcade, const struct key_event *key);
    bool (*mouse)(struct arcade *arcade, const struct mouse_event *mouse);
    void (*fill)(const struct arcade *arcade, struct menu *menu);
    void (*choose)(struct arcade *arcade, int32_t id, int32_t direction); /* -1 for Left, else 1 */
    /* Enter or a click, on a row that Left and Right adjust. False leaves it to `choose`. */
    bool (*activate)(struct arcade *arcade, int32_t id);
    /* Esc. Without this, back to the page below. */
    void (*escape)(struct arcade *arcade);
};

extern const struct page title_page, attract_page, game_menu_page, discard_page, guide_page, briefing_page,
    play_page, ending_page, scores_page, recent_page, medals_page, daily_page, settings_page, keys_page,
    together_page, waiting_page, watch_page, name_page;

/* Ids of rows that the arcade itself deals with. */
enum { ROW_BACK = 1000, ROW_EXIT };

/* Closes all others. */
void page_go(struct arcade *arcade, const struct page *page);
void page_push(struct arcade *arcade, const struct page *page);
void page_pop(struct arcade *arcade);

static inline struct open_page *page_top(struct arcade *arcade)
{
    return &arcade->pages[arcade->page_count - 1];
}

/* The cells of a menu's row number `index`, as last drawn, for a page to add to. No height: it is out of
 * view. */
static inline struct rect menu_line(const struct menu_cursor *cursor, size_t index)
{
    const struct rect area = cursor->area;
    return rect_intersection(
        area, (struct rect){area.x, area.y + cursor->lines[index] - cursor->scroll, area.width, 1});
}

static inline const struct mode *arcade_mode(const struct arcade *arcade)
{
    return arcade->launch.modes.list[arcade->mode];
}

/* Opens the page that the launch asks for. */
void arcade_go_in(struct arcade *arcade);
void arcade_cue(struct arcade *arcade, enum sound_id sound, int32_t pan);
/* Settings are not written by a kiosk's guest, a demo or a practice run. */
bool arcade_keeps_settings(const struct arcade *arcade);
void arcade_step_setting(struct arcade *arcade, enum setting_id id, int32_t direction);
/* For ACTION_MUSIC and ACTION_EFFECTS. Returns the setting that it switched. */
enum setting_id arcade_toggle_sound(struct arcade *arcade, enum action action);

/* Asks first, if there is an unfinished run or a save point to lose. */
void page_start_new_game(struct arcade *arcade);

/* The open page's rows; none if it has no menu. */
void page_fill(const struct arcade *arcade, struct menu *menu);
/* An `escape` that selects Exit, and quits if that is selected already. */
void page_escape_to_exit(struct arcade *arcade);
/* The footer for such a page. */
void page_draw_exit_footer(struct arcade *arcade, struct canvas *canvas);
void page_draw_sky(struct arcade *arcade, struct canvas *canvas);
void page_tick_sky(struct arcade *arcade);
/* The page's menu in a panel, centred in the rows from `top` to `bottom`, with the selected row's help. */
struct rect page_draw_menu(struct arcade *arcade, struct canvas *canvas, int32_t top, int32_t bottom,
                           const char *title);
/* The same in a given panel, without the help. Where it is too low for a border, it has none. */
void page_draw_menu_in(struct arcade *arcade, struct canvas *canvas, struct rect box, const char *title);

#endif
