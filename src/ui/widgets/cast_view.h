#ifndef UI_WIDGETS_CAST_VIEW_H
#define UI_WIDGETS_CAST_VIEW_H

#include "sim/mode.h"
#include "ui/widgets/widgets.h"

/* A game's cast, floating on both sides of its menu from the row `top` down. */
void cast_view_draw(struct canvas *page, const struct guide *guide, struct rect menu, int32_t top,
                    int32_t ticks);

#endif
