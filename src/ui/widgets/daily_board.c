#include "ui/widgets/daily_board.h"

#include "ui/widgets/widgets.h"

enum { STRIP_ROWS = 3, NARROWEST_REST = 55, LOWEST_REST = 7, TABLE_ROWS = TABLE_SIZE + 3 };

static const char title[] = "TODAY'S DAILY RUN";

static struct run_list todays_list(const struct ui *ui)
{
    const struct mode_list modes = ui->launch.modes;
    size_t mode = 0;
    while (mode + 1 < modes.count && !modes.list[mode]->daily)
        mode++;
    return run_list_of_table(&ui->profile, daily_table(mode, ui->profile.world_day));
}

void daily_board_fill(const struct ui *ui, struct canvas *canvas, struct rect room)
{
    const struct run_list list = todays_list(ui);
    run_list_draw(ui, canvas, &list, room, title);
}

/* As many of the leaders as fit on one line. */
static void draw_strip(const struct ui *ui, struct canvas *canvas, struct rect box)
{
    static const enum ink podium[] = {INK_YELLOW, INK_WHITE, INK_SAND};
    const struct run_list list = todays_list(ui);
    int32_t column = box.x + 2;
    panel_draw(canvas, box, INK_STEEL, title);
    if (list.count == 0)
        text_centre(canvas, box.x + box.width / 2, box.y + 1, INK_ASH, INK_BLACK, "Nobody has scored yet");
    for (int32_t i = 0; i < list.count; i++) {
        char text[NAME_SIZE + 32];
        snprintf(text, sizeof text, "%d. %s %d", i + 1, list.records[i].entry.name.text,
                 list.records[i].entry.score);
        if (column + text_width(text) > box.x + box.width - 2)
            break;
        column = 2 + text_draw(canvas, column, box.y + 1,
                               i < (int32_t)COUNT_OF(podium) ? podium[i] : INK_SILVER, INK_BLACK, text);
    }
}

struct rect daily_board_draw(const struct ui *ui, struct canvas *canvas, struct rect room)
{
    if (room.width >= NARROWEST_REST + DAILY_BOARD_WIDTH) {
        room.width -= DAILY_BOARD_WIDTH;
        daily_board_fill(
            ui, canvas,
            (struct rect){room.x + room.width + 1, room.y, NARROW_RUN_LIST, min_of(room.height, TABLE_ROWS)});
    } else if (room.height >= LOWEST_REST + STRIP_ROWS) {
        room.height -= STRIP_ROWS;
        draw_strip(ui, canvas, (struct rect){room.x, room.y + room.height, room.width, STRIP_ROWS});
    }
    return room;
}
