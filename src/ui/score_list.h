#ifndef UI_SCORE_LIST_H
#define UI_SCORE_LIST_H

#include "ui/arcade.h"

/* A score table under its column heads, centred, in at most `rows`. The last game's entry stands out. */
void score_list_draw(const struct arcade *arcade, struct canvas *canvas, struct table_id id, int32_t row,
                     int32_t rows);

#endif
