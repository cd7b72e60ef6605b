/* Measures and draws a scene's text, and keeps its words off the sprites. */
#ifndef GFX_PAINTER_TEXT_H
#define GFX_PAINTER_TEXT_H

#include "gfx/painter.h"

/* A backdrop may use characters as a texture, and those are not words. */
static inline bool item_is_words(const struct item *item)
{
    return item->shape >= SHAPE_TEXT && item->layer != LAYER_BACKDROP;
}

/* Whether the item is written in the terminal's own characters. Big text is, where it would not fit. */
bool painter_uses_characters(const struct painter *painter, const struct item *item);
/* The part of painter_item that draws a text item. */
void painter_text(const struct painter *painter, const struct item *item);
/* Whether a text item would touch no sprite and no other words, with `gap` cells to spare at its ends. */
bool painter_has_room(const struct painter *painter, const struct item *words, int32_t gap);
/* After all the layers. Each of the scene's words is drawn whole, or left out while it has no room. */
void painter_words(const struct painter *painter, const struct scene *scene);

#endif
