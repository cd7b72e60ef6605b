#include "tools/rooms/plan.h"

#include <string.h>

static void read_title(struct plan *plan, struct source *source)
{
    const char *title = source->rest + strspn(source->rest, " \t");
    if (*title == '\0' || strlen(title) >= sizeof plan->title)
        source_fail(source, "a title has 1 to %zu characters", sizeof plan->title - 1);
    for (const char *at = title; *at != '\0'; at++)
        if (*at < ' ' || *at > '~' || strchr("\"\\", *at))
            source_fail(source, "a title is printable ASCII without quotes or backslashes");
    snprintf(plan->title, sizeof plan->title, "%s", title);
}

static bool is_tile(char character)
{
    static const struct {
        char tile;
        const char *meaning;
    } known[] = {TILE_MEANINGS};
    for (size_t i = 0; i < COUNT_OF(known); i++)
        if (known[i].tile == character)
            return true;
    return false;
}

static void read_row(struct plan *plan, const struct source *source, int32_t row)
{
    const char *tiles = source->line + strspn(source->line, " \t");
    const int32_t columns = (int32_t)strlen(tiles);
    if (row == ROOM_ROWS)
        source_fail(source, "a room has %d rows, and this is one more", ROOM_ROWS);
    if (row > 0 && columns != plan->columns)
        source_fail(source, "this row is %d wide, and the first is %d", columns, plan->columns);
    if (columns < MIN_ROOM_COLUMNS || columns > MAX_ROOM_COLUMNS)
        source_fail(source, "a room is %d to %d tiles wide, not %d", MIN_ROOM_COLUMNS, MAX_ROOM_COLUMNS,
                    columns);
    for (int32_t column = 0; column < columns; column++)
        if (!is_tile(tiles[column]))
            source_fail(source, "tile %d: there is no tile '%c'", column + 1,
                        tiles[column] >= ' ' && tiles[column] <= '~' ? tiles[column] : '?');
    memcpy(plan->rows[row], tiles, (size_t)columns);
    plan->columns = columns;
    plan->lines[row] = source->line_number;
}

void plan_read(struct plan *plan, const char *path)
{
    struct source source;
    int32_t rows = 0;
    *plan = (struct plan){.path = path};
    source_open(&source, path);
    while (source_next_line(&source)) {
        if (source.line[0] == '\0')
            continue;
        if (strchr(" \t", source.line[0]))
            read_row(plan, &source, rows++);
        else if (strcmp(source_required_word(&source, "a heading"), "title") == 0)
            read_title(plan, &source);
        else
            source_fail(&source, "expected 'title' or an indented row");
    }
    if (plan->title[0] == '\0')
        source_fail(&source, "the title is missing");
    if (rows < ROOM_ROWS)
        source_fail(&source, "a room has %d rows, not %d", ROOM_ROWS, rows);
}
