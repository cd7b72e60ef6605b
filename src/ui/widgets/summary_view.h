/* A run's route, build and points, as the margins and the results show them. Positions are in cells. */
#ifndef UI_WIDGETS_SUMMARY_VIEW_H
#define UI_WIDGETS_SUMMARY_VIEW_H

#include "sim/summary.h"
#include "ui/widgets/widgets.h"

enum { ROUTE_WIDTH = 15, WIDE_ROUTE_WIDTH = 22, BELONGING_WIDTH = 12, SOURCES_WIDTH = 13 };

/* One sign. */
void grade_draw(struct canvas *canvas, int32_t column, int32_t row, enum grade grade);
/* A row for each stop: its name, and a sign for each of its stages. */
void route_draw(const struct summary *summary, struct canvas *canvas, struct rect box);
/* A row for each source of points: its share, and where there is room a bar and the points. */
void sources_draw(const struct summary *summary, struct canvas *canvas, struct rect box);

/* Its name and level. Returns the column after them. */
int32_t belonging_draw(const struct belonging *item, struct canvas *canvas, int32_t column, int32_t row);
/*
 * In as many columns as fit, with the free slots, and with icons if `box` is high enough for those. Returns
 * the rows that it takes, which may be more than the box has; with no canvas, only the fewest that it needs.
 */
int32_t build_draw(const struct inventory *inventory, struct canvas *canvas, struct rect box);

#endif
