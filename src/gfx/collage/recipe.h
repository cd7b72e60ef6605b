/*
 * All that is needed to make an image, and so also its name: equal recipes give the same image. A frame only
 * lists recipes. A renderer draws one when the terminal does not hold its image yet.
 */
#ifndef GFX_COLLAGE_RECIPE_H
#define GFX_COLLAGE_RECIPE_H

#include "gfx/collage/raster.h"
#include "sim/event.h"

enum recipe_flag { RECIPE_FLIP_X = 1, RECIPE_FLIP_Y = 2 };

/* It is compared and hashed as bytes. */
struct recipe {
    void (*draw)(const struct recipe *recipe, struct raster *raster);
    const struct burst *burst;
    struct extent texels; /* of the raster */
    struct extent size;   /* to which the raster is enlarged */
    struct extent margin; /* transparent, and added on each side */

    /* Each `draw` reads those of these that it needs. */
    enum sprite_id sprite;
    enum tier tier;
    int32_t frame;
    enum ink inks[3];
    int32_t thickness;
    uint32_t flags;
};

_Static_assert(sizeof(struct recipe) == 2 * sizeof(void *) + 14 * sizeof(int32_t), "a recipe has no padding");

static inline struct extent recipe_image_size(const struct recipe *recipe)
{
    return (struct extent){recipe->size.width + 2 * recipe->margin.width,
                           recipe->size.height + 2 * recipe->margin.height};
}

#endif
