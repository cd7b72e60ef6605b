#include "gfx/shapes.h"

/* How far in from the box's sides the ellipse starts, on pixel row y; -1 outside the box. */
static int32_t inset_at(struct rect box, int32_t y)
{
    if (y < box.y || y >= box.y + box.height || box.width <= 0)
        return -1;
    const int64_t height = box.height;
    const int64_t from_middle = 2 * (int64_t)(y - box.y) + 1 - height;
    const int32_t chord = square_root((height * height - from_middle * from_middle) * box.width * box.width /
                                      (height * height));
    return min_of((box.width - chord) / 2, (box.width - 1) / 2);
}

void shape_ring(struct canvas *canvas, struct rect box, int32_t thickness, enum ink ink)
{
    const struct rect hole = {box.x + thickness, box.y + thickness, box.width - 2 * thickness,
                              box.height - 2 * thickness};
    const struct rect seen = rect_intersection(box, canvas->clip);
    for (int32_t y = seen.y; y < seen.y + seen.height; y++) {
        const int32_t outer = inset_at(box, y);
        const int32_t inner = inset_at(hole, y);
        if (inner < 0) {
            canvas_fill(canvas, (struct rect){box.x + outer, y, box.width - 2 * outer, 1}, ink);
            continue;
        }
        const int32_t rim = max_of(1, thickness + inner - outer);
        canvas_fill(canvas, (struct rect){box.x + outer, y, rim, 1}, ink);
        canvas_fill(canvas, (struct rect){box.x + box.width - outer - rim, y, rim, 1}, ink);
    }
}

void shape_disc(struct canvas *canvas, struct rect box, enum ink ink)
{
    shape_ring(canvas, box, box.width, ink);
}

void shape_line(struct canvas *canvas, int32_t x, int32_t y, int32_t to_x, int32_t to_y, enum ink ink)
{
    const int32_t across = to_x - x;
    const int32_t down = to_y - y;
    const int32_t steps = max_of(1, max_of(magnitude(across), magnitude(down)));
    if (magnitude(across) > 2 * magnitude(down))
        canvas->pen = '-';
    else if (magnitude(down) > 3 * magnitude(across))
        canvas->pen = '|';
    else
        canvas->pen = sign_of(across) == sign_of(down) ? '\\' : '/';
    for (int64_t i = 0; i <= steps; i++)
        canvas_pixel(canvas, x + floor_div(across * i + steps / 2, steps),
                     y + floor_div(down * i + steps / 2, steps), ink);
}
