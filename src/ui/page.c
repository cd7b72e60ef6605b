#include "ui/page.h"

#include "keep/preferences.h"

void page_push(struct arcade *arcade, const struct page *page)
{
    arcade->page_count += arcade->page_count < MAX_OPEN_PAGES;
    *page_top(arcade) = (struct open_page){.page = page};
    if (page->open)
        page->open(arcade);
}

void page_go(struct arcade *arcade, const struct page *page)
{
    recorder_catch_up(&arcade->recorder, &arcade->session.play, &arcade->notices.incoming);
    arcade->page_count = 0;
    page_push(arcade, page);
}

void page_pop(struct arcade *arcade)
{
    if (page_top(arcade)->page->close)
        page_top(arcade)->page->close(arcade);
    arcade->page_count -= arcade->page_count > 1;
}

void arcade_cue(struct arcade *arcade, enum sound_id sound, int32_t pan)
{
    cues_add(&arcade->cues, sound, pan);
}

bool arcade_keeps_settings(const struct arcade *arcade)
{
    return !arcade->records.shared_host && !arcade->launch.demo && arcade->launch.setup.level == 0;
}

void arcade_step_setting(struct arcade *arcade, enum setting_id id, int32_t direction)
{
    const int32_t value = setting_step(id, arcade->settings.values[id], direction);
    if (arcade->settings.values[id] == value)
        return;
    arcade->settings.values[id] = value;
    if (arcade_keeps_settings(arcade))
        preferences_save_value(&arcade->records, id, value);
}

enum setting_id arcade_toggle_sound(struct arcade *arcade, enum action action)
{
    const enum setting_id id = action == ACTION_MUSIC ? SETTING_MUSIC : SETTING_EFFECTS;
    arcade_step_setting(arcade, id, 1);
    return id;
}

void page_fill(const struct arcade *arcade, struct menu *menu)
{
    const struct page *page = arcade->pages[arcade->page_count - 1].page;
    menu->count = 0;
    if (page->fill)
        page->fill(arcade, menu);
}

void page_escape_to_exit(struct arcade *arcade)
{
    struct menu_cursor *cursor = &page_top(arcade)->cursor;
    arcade->wants_exit = cursor->selected == ROW_EXIT;
    cursor->selected = ROW_EXIT;
}

void page_draw_exit_footer(struct arcade *arcade, struct canvas *canvas)
{
    if (page_top(arcade)->cursor.selected == ROW_EXIT)
        footer_draw(canvas, "Esc again, or Enter, quits", "");
    else
        footer_draw(canvas, "Arrows or mouse choose · Enter selects · Esc goes to Exit",
                    "Enter selects · Esc goes to Exit");
}

void page_draw_sky(struct arcade *arcade, struct canvas *canvas)
{
    const struct viewport whole = {
        VEC(1440, 1440), {0, 0, canvas->columns, 2 * canvas->rows}, {TIER_SMALL, 1}};
    starfield_fit(&arcade->sky, &whole);
    starfield_draw(&arcade->sky, canvas, STARS_DOWN);
}

void page_tick_sky(struct arcade *arcade)
{
    starfield_tick(&arcade->sky, STARS_DOWN);
}

struct rect page_draw_menu(struct arcade *arcade, struct canvas *canvas, int32_t top, int32_t bottom,
                           const char *title)
{
    enum { NARROWEST = 26 };
    struct menu menu;
    struct menu_cursor *cursor = &page_top(arcade)->cursor;
    page_fill(arcade, &menu);
    /* Help is written for 80 columns, and takes two lines in fewer. */
    const int32_t help_rows = canvas->columns < 76 ? 2 : 1;
    const int32_t room = bottom - top + 1 - help_rows;
    struct rect box = menu_size(&menu, room - 2);
    box.width =
        min_of(canvas->columns, max_of(box.width, max_of(NARROWEST, title ? text_width(title) + 4 : 0)) + 2);
    box.height += 2;
    box.x = (canvas->columns - box.width) / 2;
    box.y = top + (room - box.height) / 2;
    panel_draw(canvas, box, INK_STEEL, title);
    menu_draw(&menu, cursor, canvas, (struct rect){box.x + 1, box.y + 1, box.width - 2, box.height - 2});

    const char *help = menu_selected(&menu, cursor)->help;
    const struct rect below = {0, box.y + box.height, canvas->columns, help_rows};
    if (help && text_width(help) <= canvas->columns) {
        caption_draw(canvas, below.y, INK_FROST, help);
    } else if (help) {
        canvas_erase(canvas, below, INK_BLACK);
        paragraph_draw(canvas, below, INK_FROST, INK_BLACK, help);
    }
    return box;
}

void page_draw_menu_in(struct arcade *arcade, struct canvas *canvas, struct rect box, const char *title)
{
    struct menu menu;
    page_fill(arcade, &menu);
    const int32_t border = title || (int32_t)menu.count + 2 <= box.height;
    const int32_t height = menu_size(&menu, box.height - 2 * border).height;
    if (border)
        panel_draw(canvas, box, INK_STEEL, title);
    menu_draw(&menu, &page_top(arcade)->cursor, canvas,
              (struct rect){box.x + 1, box.y + (box.height - height) / 2, box.width - 2, height});
}
