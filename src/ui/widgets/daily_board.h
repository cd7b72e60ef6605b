/* Today's table of the daily run, on a public arcade's title screen. Positions are in cells. */
#ifndef UI_WIDGETS_DAILY_BOARD_H
#define UI_WIDGETS_DAILY_BOARD_H

#include "ui/widgets/run_list.h"

enum { DAILY_BOARD_WIDTH = NARROW_RUN_LIST + 1 };

/* Takes the side of `room` for the whole table, or its foot for the leaders. Returns the rest. */
struct rect daily_board_draw(const struct run_list *list, struct canvas *canvas, struct rect room);
/* The whole table in all of `room`. */
void daily_board_fill(const struct run_list *list, struct canvas *canvas, struct rect room);

#endif
