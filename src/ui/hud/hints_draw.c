/* Laying hints out. What is too wide goes on in the next row, and a hint without room is left out whole. */
#include "ui/hud/hints.h"

#include "ui/widgets/widgets.h"

#include <stdio.h>
#include <string.h>

/* In cells. The longest name of a key, with the comma after it, fits the narrowest column. */
enum { GAP = 3, LIST_GAP = 2, NARROWEST_KEYS = 12 };

/* Copies as many keys as fit, breaking after a comma or a slash, and returns what is left. */
static const char *take_keys(const char *keys, int32_t width, char line[HINT_KEYS_SIZE])
{
    size_t length = 0;
    while (keys[length] != '\0') {
        size_t longer = length + strcspn(keys + length, ",/");
        longer += keys[longer] != '\0';
        snprintf(line, HINT_KEYS_SIZE, "%.*s", (int)longer, keys);
        if (length > 0 && text_width(line) > width)
            break;
        length = longer;
    }
    line[length] = '\0';
    /* In the narrowest margin the longest name leaves no room for the slash, and the new row says as much. */
    if (text_width(line) > width && keys[length] != '\0')
        line[length - 1] = '\0';
    return keys + length + strspn(keys + length, " ");
}

/* With no canvas, these only measure. They return the rows that they take. */

static int32_t draw_keys(const struct hint *hint, struct canvas *canvas, struct rect cells, bool dim)
{
    int32_t rows = 0;
    for (const char *keys = hint->keys; *keys != '\0'; rows++) {
        char line[HINT_KEYS_SIZE];
        keys = take_keys(keys, cells.width, line);
        if (canvas)
            text_draw(canvas, cells.x, cells.y + rows, dim ? INK_TAN : INK_LEMON, INK_BLACK, line);
    }
    return rows;
}

static int32_t draw_use(const struct hint *hint, struct canvas *canvas, struct rect cells, bool dim)
{
    cells.height = INT32_MAX;
    return paragraph_draw(canvas, cells, dim ? INK_ASH : INK_SILVER, INK_BLACK, hint->use);
}

static int32_t draw_use_under_keys(const struct hint *hint, struct canvas *canvas, struct rect cells)
{
    const int32_t rows = draw_keys(hint, canvas, cells, false);
    cells.y += rows;
    return rows + draw_use(hint, canvas, cells, false);
}

static int32_t hint_width(const struct hint *hint)
{
    return text_width(hint->keys) + 1 + text_width(hint->use);
}

/* Side by side, from `hint` up to `end`. */
static void draw_line(const struct hint *hint, const struct hint *end, struct canvas *canvas, int32_t column,
                      int32_t row)
{
    for (; hint < end; hint++) {
        column = text_draw(canvas, column, row, INK_LEMON, INK_BLACK, hint->keys) + 1;
        column = text_draw(canvas, column, row, INK_SILVER, INK_BLACK, hint->use) + GAP;
    }
}

int32_t hints_draw_flowed(const struct hints *hints, struct canvas *canvas, struct rect cells)
{
    const struct hint *const last = hints->list + hints->count;
    int32_t row = cells.y;
    for (const struct hint *first = hints->list, *end = first; first < last; first = end) {
        int32_t width = hint_width(end++);
        while (end < last && !end->starts_line && width + GAP + hint_width(end) <= cells.width)
            width += GAP + hint_width(end++);
        const bool wraps = width > cells.width;
        const int32_t rows = wraps ? draw_use_under_keys(first, NULL, cells) : 1;
        if (row + rows > cells.y + cells.height)
            break;
        const int32_t column = cells.x + (cells.width - width) / 2;
        const struct rect strip = rect_intersection(cells, (struct rect){column - 1, row, width + 2, rows});
        row += rows;
        if (!canvas)
            continue;
        canvas_erase(canvas, strip, INK_BLACK);
        if (wraps)
            draw_use_under_keys(first, canvas, strip);
        else
            draw_line(first, end, canvas, column, strip.y);
    }
    return row;
}

static int32_t draw_in_margin(const struct hint *hint, struct canvas *canvas, struct rect cells)
{
    const bool one_line = hint_width(hint) <= cells.width;
    const int32_t rows = draw_keys(hint, canvas, cells, true) - one_line;
    const int32_t indent = one_line ? text_width(hint->keys) + 1 : LIST_GAP;
    return rows + draw_use(hint, canvas,
                           (struct rect){cells.x + indent, cells.y + rows, cells.width - indent, 0}, true);
}

void hints_draw_stacked(const struct hints *hints, struct canvas *canvas, struct rect cells)
{
    int32_t rows = 0;
    size_t count = 0;
    for (; count < hints->count; count++) {
        const int32_t more = draw_in_margin(&hints->list[count], NULL, cells);
        if (rows + more > cells.height)
            break;
        rows += more;
    }
    cells.y += cells.height - rows;
    for (size_t i = 0; i < count; i++)
        cells.y += draw_in_margin(&hints->list[i], canvas, cells);
}

struct hint_columns hints_columns(const struct hints *hints, int32_t width)
{
    int32_t keys = 0, uses = 0;
    for (size_t i = 0; i < hints->count; i++) {
        keys = max_of(keys, text_width(hints->list[i].keys));
        uses = max_of(uses, text_width(hints->list[i].use));
    }
    keys = min_of(keys, max_of(NARROWEST_KEYS, width - LIST_GAP - uses));
    struct hint_columns columns = {.keys = keys, .width = min_of(width, keys + LIST_GAP + uses)};
    for (size_t i = 0; i < hints->count; i++)
        columns.rows += hint_draw_in_columns(&hints->list[i], columns, NULL, 0, 0);
    return columns;
}

int32_t hint_draw_in_columns(const struct hint *hint, struct hint_columns columns, struct canvas *canvas,
                             int32_t column, int32_t row)
{
    const int32_t indent = columns.keys + LIST_GAP;
    const struct rect keys = {column, row, columns.keys, 0};
    const struct rect use = {column + indent, row, columns.width - indent, 0};
    const int32_t rows = draw_keys(hint, canvas, keys, columns.dim);
    return max_of(rows, draw_use(hint, canvas, use, columns.dim));
}
