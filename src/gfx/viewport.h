/* Where a field lies on the canvas, and which drawings of the sprites suit that size. */
#ifndef GFX_VIEWPORT_H
#define GFX_VIEWPORT_H

#include "base/geometry.h"
#include "gfx/sprite.h"

struct viewport {
    struct vec field;
    struct rect area; /* pixels, on whole cells */
    struct zoom zoom;
};

/* The largest view of the field, centred in `cells`. A portrait field is stretched up to 1.5 times sideways.
 */
struct viewport viewport_fit(struct vec field, struct rect cells);

/* Whether octants bring this view a finer drawing than half blocks do. */
bool viewport_gains_by_octants(const struct viewport *viewport);
/* Whether they do for a landscape field that fills a canvas of this size. */
bool octants_serve(int32_t columns, int32_t rows);
/* The same view in dots, for canvas_in_dots. */
struct viewport viewport_in_dots(const struct viewport *viewport);
/* The same view in real pixels, with the `large` drawings. */
struct viewport viewport_in_real_pixels(const struct viewport *viewport, struct extent cell);
/* The percent by which its drawings must grow to cover their hitboxes. Only a view in dots needs any. */
int32_t viewport_stretch(const struct viewport *viewport);

/* A length as pixels, rounded down. */
static inline int32_t viewport_across(const struct viewport *viewport, int64_t length)
{
    return floor_div(length * viewport->area.width, viewport->field.x);
}

static inline int32_t viewport_down(const struct viewport *viewport, int64_t length)
{
    return floor_div(length * viewport->area.height, viewport->field.y);
}

static inline struct vec viewport_half_pixel(const struct viewport *viewport)
{
    return (struct vec){viewport->field.x / (2 * viewport->area.width),
                        viewport->field.y / (2 * viewport->area.height)};
}

/* The point of the view under the middle of a cell, or the nearest one. */
struct vec viewport_point(const struct viewport *viewport, int32_t column, int32_t row);

#endif
