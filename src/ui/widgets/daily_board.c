#include "ui/widgets/daily_board.h"

#include <stdio.h>

enum { STRIP_ROWS = 3, NARROWEST_REST = 55, LOWEST_REST = 7, TABLE_ROWS = TABLE_SIZE + 3 };

static const char title[] = "TODAY'S DAILY RUN";

void daily_board_fill(const struct run_list *list, struct canvas *canvas, struct rect room)
{
    run_list_draw(list, canvas, room, title);
}

/* As many of the leaders as fit on one line. */
static void draw_strip(const struct run_list *list, struct canvas *canvas, struct rect box)
{
    static const enum ink podium[] = {INK_YELLOW, INK_WHITE, INK_SAND};
    int32_t column = box.x + 2;
    panel_draw(canvas, box, INK_STEEL, title);
    if (list->count == 0)
        text_centre(canvas, box.x + box.width / 2, box.y + 1, INK_ASH, INK_BLACK, "Nobody has scored yet");
    for (int32_t i = 0; i < list->count; i++) {
        const struct score_entry *entry = &list->records[i].entry;
        const char *sign = run_list_sign(entry);
        char text[NAME_SIZE + 32];
        snprintf(text, sizeof text, "%d. %s %d", i + 1, entry->name.text, entry->score);
        if (column + text_width(text) + text_width(sign) > box.x + box.width - 2)
            break;
        column = text_draw(canvas, column, box.y + 1, i < (int32_t)COUNT_OF(podium) ? podium[i] : INK_SILVER,
                           INK_BLACK, text);
        column = 2 + text_draw(canvas, column, box.y + 1, INK_ASH, INK_BLACK, sign);
    }
}

struct rect daily_board_draw(const struct run_list *list, struct canvas *canvas, struct rect room)
{
    if (room.width >= NARROWEST_REST + DAILY_BOARD_WIDTH) {
        room.width -= DAILY_BOARD_WIDTH;
        daily_board_fill(
            list, canvas,
            (struct rect){room.x + room.width + 1, room.y, NARROW_RUN_LIST, min_of(room.height, TABLE_ROWS)});
    } else if (room.height >= LOWEST_REST + STRIP_ROWS) {
        room.height -= STRIP_ROWS;
        draw_strip(list, canvas, (struct rect){room.x, room.y + room.height, room.width, STRIP_ROWS});
    }
    return room;
}
