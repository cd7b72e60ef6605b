#include "ui/page.h"

#include "ui/dispatcher.h"

#include <stdlib.h>

struct open_page *page_top(const struct ui *ui)
{
    return &ui->dispatcher->pages[ui->dispatcher->page_count - 1];
}

void *page_state(const struct ui *ui)
{
    return page_top(ui)->state;
}

bool page_is_alone(const struct ui *ui)
{
    return ui->dispatcher->page_count == 1;
}

static void close_top(struct ui *ui)
{
    if (page_top(ui)->page->close)
        page_top(ui)->page->close(ui);
    free(page_state(ui));
    ui->dispatcher->page_count--;
}

void *page_push(struct ui *ui, const struct page *page)
{
    static const struct page blank_page = {.draw = page_draw_sky};
    void *state = page->state_size > 0 ? calloc(1, page->state_size) : NULL;
    if (page->state_size > 0 && !state) {
        ui_tell(ui, "there is not enough memory");
        ui_ask_exit(ui);
        page = &blank_page;
    }
    if (ui->dispatcher->page_count == MAX_OPEN_PAGES)
        close_top(ui);
    ui->dispatcher->pages[ui->dispatcher->page_count++] = (struct open_page){.page = page, .state = state};
    if (page->open)
        page->open(ui);
    return state;
}

void page_pop(struct ui *ui)
{
    if (ui->dispatcher->page_count > 1)
        close_top(ui);
}

void page_close_all(struct ui *ui)
{
    while (ui->dispatcher->page_count > 0)
        close_top(ui);
}

void page_go(struct ui *ui, const struct page *page)
{
    page_close_all(ui);
    page_push(ui, page);
}

void page_fill(const struct ui *ui, struct menu *menu)
{
    const struct page *page = page_top(ui)->page;
    menu->count = 0;
    if (page->fill)
        page->fill(ui, menu);
}

void page_escape_to_exit(struct ui *ui)
{
    struct menu_cursor *cursor = &page_top(ui)->cursor;
    ui->dispatcher->wants_exit = cursor->selected == ROW_EXIT;
    cursor->selected = ROW_EXIT;
}

void page_draw_exit_footer(struct ui *ui, struct canvas *canvas)
{
    if (page_top(ui)->cursor.selected == ROW_EXIT)
        footer_draw(canvas, "Press Esc again, or Enter, to quit", "");
    else
        footer_draw(canvas, "Arrows or mouse choose · Enter selects · Esc goes to Exit",
                    "Enter selects · Esc goes to Exit");
}

bool page_leave_by_enter(struct ui *ui, const struct key_event *key)
{
    const bool leaves = key->stroke == STROKE_PRESS && (key->key == K_ENTER || key->key == K_SPACE);
    if (leaves)
        page_pop(ui);
    return leaves;
}

bool page_leave_by_click(struct ui *ui, const struct mouse_event *mouse)
{
    if (mouse->change == MOUSE_PRESS)
        page_pop(ui);
    return true;
}

void page_draw_sky(struct ui *ui, struct canvas *canvas)
{
    const struct viewport whole = {
        VEC(1440, 1440), {0, 0, canvas->columns, 2 * canvas->rows}, {TIER_SMALL, 1}};
    starfield_fit(&ui->dispatcher->sky, &whole);
    starfield_draw(&ui->dispatcher->sky, canvas, STARS_DOWN);
}

void page_tick_sky(struct ui *ui)
{
    starfield_tick(&ui->dispatcher->sky, STARS_DOWN);
}

struct rect page_draw_menu(struct ui *ui, struct canvas *canvas, int32_t top, int32_t bottom,
                           const char *title)
{
    enum { NARROWEST = 26 };
    struct menu menu;
    struct menu_cursor *cursor = &page_top(ui)->cursor;
    page_fill(ui, &menu);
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

void page_draw_menu_in(struct ui *ui, struct canvas *canvas, struct rect box, const char *title)
{
    struct menu menu;
    page_fill(ui, &menu);
    const int32_t border = title || (int32_t)menu.count + 2 <= box.height;
    const int32_t height = menu_size(&menu, box.height - 2 * border).height;
    if (border)
        panel_draw(canvas, box, INK_STEEL, title);
    menu_draw(&menu, &page_top(ui)->cursor, canvas,
              (struct rect){box.x + 1, box.y + (box.height - height) / 2, box.width - 2, height});
}
