#include "ui/widgets/menu.h"

#include "base/text.h"
#include "gfx/lettering.h"
#include "input/layout.h"

enum { MARKER_WIDTH = 3, ARROW_WIDTH = 2, NARROWEST_VALUE = 8 };

struct menu_row *menu_add(struct menu *menu, int32_t id, const char *label, const char *help)
{
    menu->count += menu->count < MAX_MENU_ROWS;
    struct menu_row *row = &menu->rows[menu->count - 1];
    *row = (struct menu_row){.id = id, .help = help};
    text_copy_printable(row->label, sizeof row->label, label);
    return row;
}

void menu_row_set_value(struct menu_row *row, const char *value, bool adjustable)
{
    text_copy_printable(row->value, sizeof row->value, value);
    row->adjustable = adjustable;
}

const struct menu_row *menu_selected(const struct menu *menu, const struct menu_cursor *cursor)
{
    for (size_t i = 0; i < menu->count; i++)
        if (menu->rows[i].id == cursor->selected)
            return &menu->rows[i];
    return menu->rows;
}

static struct menu_outcome select_index(const struct menu *menu, struct menu_cursor *cursor, int32_t index)
{
    const bool moved = menu_selected(menu, cursor) != &menu->rows[index];
    cursor->selected = menu->rows[index].id;
    return (struct menu_outcome){moved, NO_ROW, 0};
}

struct menu_outcome menu_key(const struct menu *menu, struct menu_cursor *cursor, const struct key_event *key)
{
    const struct menu_row *row = menu_selected(menu, cursor);
    const int32_t index = (int32_t)(row - menu->rows);
    const int32_t count = (int32_t)menu->count;
    switch (layout_menu_key(key)) {
    case K_UP:
        return select_index(menu, cursor, wrap(index - 1, count));
    case K_DOWN:
    case K_TAB:
        return select_index(menu, cursor, wrap(index + 1, count));
    case K_HOME:
    case K_PAGE_UP:
        return select_index(menu, cursor, 0);
    case K_END:
    case K_PAGE_DOWN:
        return select_index(menu, cursor, count - 1);
    case K_LEFT:
        return (struct menu_outcome){false, row->adjustable ? row->id : NO_ROW, -1};
    case K_RIGHT:
        return (struct menu_outcome){false, row->adjustable ? row->id : NO_ROW, 1};
    case K_ENTER:
    case K_SPACE:
        return (struct menu_outcome){false, key->stroke == STROKE_PRESS ? row->id : NO_ROW, 0};
    default:
        return (struct menu_outcome){false, NO_ROW, 0};
    }
}

/* The line, from 0, that a row is on. */
static int32_t line_of(const struct menu *menu, size_t index, bool spaced)
{
    int32_t line = (int32_t)index;
    for (size_t i = 1; spaced && i <= index; i++)
        line += menu->rows[i].apart;
    return line;
}

struct menu_outcome menu_mouse(const struct menu *menu, struct menu_cursor *cursor,
                               const struct mouse_event *mouse)
{
    if (mouse->change == MOUSE_WHEEL_UP || mouse->change == MOUSE_WHEEL_DOWN) {
        const int32_t index =
            (int32_t)(menu_selected(menu, cursor) - menu->rows) + (mouse->change == MOUSE_WHEEL_UP ? -1 : 1);
        return select_index(menu, cursor, clamp(index, 0, (int32_t)menu->count - 1));
    }
    const bool inside =
        mouse->change != MOUSE_RELEASE && rect_contains(cursor->area, mouse->column, mouse->row);
    for (size_t i = 0; inside && i < menu->count; i++) {
        if (cursor->area.y + cursor->lines[i] - cursor->scroll != mouse->row)
            continue;
        struct menu_outcome outcome = select_index(menu, cursor, (int32_t)i);
        if (mouse->change == MOUSE_PRESS)
            outcome.chosen = menu->rows[i].id;
        if (menu->rows[i].adjustable && mouse->column >= cursor->value_column - 1)
            outcome.direction = mouse->column < cursor->value_column + ARROW_WIDTH ? -1 : 1;
        return outcome;
    }
    return (struct menu_outcome){false, NO_ROW, 0};
}

static int32_t value_offset(const struct menu *menu)
{
    int32_t widest = 0;
    for (size_t i = 0; i < menu->count; i++)
        if (menu->rows[i].value[0] != '\0')
            widest = max_of(widest, text_width(menu->rows[i].label));
    return MARKER_WIDTH + widest + 2;
}

struct rect menu_size(const struct menu *menu, int32_t rows)
{
    int32_t width = 0;
    for (const struct menu_row *row = menu->rows; row < menu->rows + menu->count; row++) {
        width = max_of(width, 2 * MARKER_WIDTH + text_width(row->label));
        if (row->value[0] != '\0')
            width = max_of(width, value_offset(menu) + max_of(NARROWEST_VALUE, text_width(row->value)) +
                                      2 * ARROW_WIDTH + 1);
    }
    const int32_t spaced = line_of(menu, menu->count - 1, true) + 1;
    return (struct rect){0, 0, width, spaced <= rows ? spaced : min_of(rows, (int32_t)menu->count)};
}

static void draw_row(const struct menu_row *row, bool selected, const struct menu_cursor *cursor,
                     struct canvas *canvas, int32_t line)
{
    const struct rect area = cursor->area;
    const enum ink paper = selected && look_is_rich(canvas->look) ? INK_INDIGO : INK_BLACK;
    canvas_erase(canvas, (struct rect){area.x, line, area.width, 1}, paper);
    if (selected)
        canvas_glyph(canvas, area.x + 1, line, U'►', INK_YELLOW, paper);
    text_draw(canvas, area.x + MARKER_WIDTH, line,
              selected   ? INK_LEMON
              : row->ink ? row->ink
                         : INK_SILVER,
              paper, row->label);
    if (row->value[0] == '\0')
        return;
    text_draw(canvas, cursor->value_column + ARROW_WIDTH, line, selected ? INK_WHITE : INK_FROST, paper,
              row->value);
    if (row->adjustable) {
        canvas_glyph(canvas, cursor->value_column, line, U'◄', selected ? INK_YELLOW : INK_STONE, paper);
        canvas_glyph(canvas, area.x + area.width - ARROW_WIDTH, line, U'►', selected ? INK_YELLOW : INK_STONE,
                     paper);
    }
}

void menu_draw(const struct menu *menu, struct menu_cursor *cursor, struct canvas *canvas, struct rect area)
{
    const struct menu_row *selected = menu_selected(menu, cursor);
    cursor->area = area;
    cursor->value_column = area.x + value_offset(menu);
    const bool spaced = line_of(menu, menu->count - 1, true) < area.height;
    for (size_t i = 0; i < menu->count; i++)
        cursor->lines[i] = line_of(menu, i, spaced);
    const int32_t lines = cursor->lines[menu->count - 1] + 1;
    const int32_t line = cursor->lines[selected - menu->rows];
    cursor->scroll =
        clamp(clamp(cursor->scroll, line - area.height + 1, line), 0, max_of(0, lines - area.height));

    canvas_clip(canvas, cells_to_pixels(area));
    for (size_t i = 0; i < menu->count; i++)
        draw_row(&menu->rows[i], &menu->rows[i] == selected, cursor, canvas,
                 area.y + cursor->lines[i] - cursor->scroll);
    canvas_unclip(canvas);
    if (cursor->scroll > 0)
        canvas_glyph(canvas, area.x + area.width, area.y, U'▲', INK_YELLOW, INK_BLACK);
    if (cursor->scroll + area.height < lines)
        canvas_glyph(canvas, area.x + area.width, area.y + area.height - 1, U'▼', INK_YELLOW, INK_BLACK);
}
