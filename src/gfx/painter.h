/* Draws a scene's items through a viewport. */
#ifndef GFX_PAINTER_H
#define GFX_PAINTER_H

#include "gfx/viewport.h"
#include "sim/scene.h"

struct painter {
    struct canvas *canvas;
    const struct viewport *viewport;
    const struct viewport *coarse; /* the same view in pixels, if the viewport is finer */
    struct vec camera, scroll;
    int32_t shake_x, shake_y; /* pixels */
};

struct pixel {
    int32_t x, y;
};

static inline const struct viewport *painter_coarse_viewport(const struct painter *painter)
{
    return painter->coarse ? painter->coarse : painter->viewport;
}

/* Where a point of the world falls on the canvas. */
struct pixel painter_locate(const struct painter *painter, struct vec at);
/* Whether the item is meant for this view: see enum shown_in. */
bool painter_shows(const struct painter *painter, const struct item *item);
void painter_item(const struct painter *painter, const struct item *item);
/* The layer's items but for words, from the scene's item `first` on. */
void painter_layer(const struct painter *painter, const struct scene *scene, enum layer layer, size_t first);
/* For a painter in real pixels: the same view in cells, for text. `cells` becomes its canvas. */
struct painter painter_in_cells(const struct painter *painter, struct canvas *cells);

#endif
