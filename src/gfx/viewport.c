#include "gfx/viewport.h"

#include "sim/field.h"

/* The most pixels across and down a field that each tier's drawings still cover hitboxes at. art/README.md
   gives the same limits as units a pixel. */
static const struct limit {
    int32_t across, down;
} landscape_limits[TIER_COUNT] = {{56, 32}, {89, 50}, {136, 76}, {191, 107}},
  portrait_limits[TIER_COUNT] = {{37, 33}, {59, 53}, {90, 81}, {127, 115}};

/* Stretched further than this, in percent, the large drawings look worse in octants than others do in halves.
 */
enum { MOST_SHORTFALL = 30 };

static const struct limit *limits_of(struct vec field)
{
    return field.y > field.x ? portrait_limits : landscape_limits;
}

static bool zoom_covers(const struct limit *limits, struct zoom zoom, struct rect area)
{
    return area.width <= limits[zoom.tier].across * zoom.times &&
           area.height <= limits[zoom.tier].down * zoom.times;
}

static struct zoom zoom_for(const struct limit *limits, struct rect area)
{
    static const struct zoom steps[] = {
        {TIER_TINY, 1}, {TIER_SMALL, 1}, {TIER_MEDIUM, 1}, {TIER_LARGE, 1}, {TIER_MEDIUM, 2}};
    for (size_t i = 0; i < COUNT_OF(steps); i++)
        if (zoom_covers(limits, steps[i], area))
            return steps[i];
    struct zoom zoom = {TIER_LARGE, 2};
    while (!zoom_covers(limits, zoom, area))
        zoom.times++;
    return zoom;
}

struct viewport viewport_fit(struct vec field, struct rect cells)
{
    const bool portrait = field.y > field.x;
    const fixed stretched = portrait ? scale(field.x, 3, 2) : field.x;
    const int32_t widest = (scale(4 * cells.height, stretched, field.y) + 1) / 2;
    const int32_t width = max_of(1, min_of(cells.width, widest));
    const int32_t rows = clamp((scale(width, field.y, field.x) + 1) / 2, 1, max_of(1, cells.height));
    const struct rect area = cells_to_pixels(
        (struct rect){cells.x + (cells.width - width) / 2, cells.y + (cells.height - rows) / 2, width, rows});
    return (struct viewport){field, area, zoom_for(limits_of(field), area)};
}

/* The least stretch at which its drawings cover their hitboxes. */
static int32_t shortfall(const struct viewport *viewport)
{
    const struct limit limit = limits_of(viewport->field)[viewport->zoom.tier];
    const int32_t across = limit.across * viewport->zoom.times, down = limit.down * viewport->zoom.times;
    return max_of(0, max_of((100 * viewport->area.width + across - 1) / across,
                            (100 * viewport->area.height + down - 1) / down) -
                         100);
}

int32_t viewport_stretch(const struct viewport *viewport)
{
    /* A drawing that must be stretched anyway gets the proportions that it has at 200x50. */
    enum { USUAL_PERCENT = 110 };
    const int32_t least = shortfall(viewport);
    return least == 0 ? 0 : (100 + least) * USUAL_PERCENT / 100 - 100;
}

bool viewport_gains_by_octants(const struct viewport *viewport)
{
    return shortfall(&(struct viewport){viewport->field, rect_times(viewport->area, 2), {TIER_LARGE, 1}}) <=
           MOST_SHORTFALL;
}

bool octants_serve(int32_t columns, int32_t rows)
{
    const struct viewport view = viewport_fit(LANDSCAPE.size, (struct rect){0, 1, columns, rows - 1});
    return viewport_gains_by_octants(&view);
}

struct viewport viewport_in_dots(const struct viewport *viewport)
{
    struct viewport fine = {viewport->field, rect_times(viewport->area, 2), {TIER_LARGE, 1}};
    if (!viewport_gains_by_octants(viewport))
        fine.zoom = (struct zoom){viewport->zoom.tier, 2 * viewport->zoom.times};
    else if (shortfall(&fine) == 0)
        fine.zoom = zoom_for(limits_of(fine.field), fine.area);
    return fine;
}

struct viewport viewport_in_real_pixels(const struct viewport *viewport, struct extent cell)
{
    const struct rect cells = {viewport->area.x, floor_div(viewport->area.y, 2), viewport->area.width,
                               viewport->area.height / 2};
    struct viewport real = {
        viewport->field,
        {cells.x * cell.width, cells.y * cell.height, cells.width * cell.width, cells.height * cell.height},
        {TIER_LARGE, 1}};
    while (!zoom_covers(limits_of(real.field), real.zoom, real.area))
        real.zoom.times++;
    return real;
}

struct vec viewport_point(const struct viewport *viewport, int32_t column, int32_t row)
{
    const struct rect cells = pixels_to_cells(viewport->area);
    const int32_t x = clamp(column, cells.x, cells.x + cells.width - 1) - cells.x;
    const int32_t y = clamp(row, cells.y, cells.y + cells.height - 1) - cells.y;
    return (struct vec){scale(viewport->field.x, 2 * x + 1, 2 * cells.width),
                        scale(viewport->field.y, 2 * y + 1, 2 * cells.height)};
}
