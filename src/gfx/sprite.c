#include "gfx/sprite.h"

#include "gfx/art.h"
#include "gfx/mirror.h"

/* A frame, and the size at which it goes on the canvas: in pixels, or in cells for ASCII. */
struct print {
    const struct drawing *drawing;
    const uint8_t *cells;
    int32_t width, height;
    bool ascii;
};

static struct print print_of(const struct canvas *canvas, const struct stamp *stamp)
{
    const struct sprite *sprite = &art_sprites[stamp->sprite];
    struct print print = {.ascii = canvas->look.ascii || stamp->as_ascii};
    const struct drawing *drawings = print.ascii ? sprite->ascii : sprite->pixels;
    const enum tier wanted =
        drawings[stamp->zoom.tier].frames > 0 || stamp->zoom.tier > TIER_TINY ? stamp->zoom.tier : TIER_SMALL;
    enum tier tier = wanted;
    while (tier > TIER_SMALL && drawings[tier].frames == 0)
        tier--;
    print.drawing = &drawings[tier];
    if (print.drawing->frames == 0)
        return print;

    const int32_t frame = wrap(floor_div(stamp->age, sprite->ticks_per_frame), print.drawing->frames);
    print.cells = print.drawing->cells + (ptrdiff_t)frame * print.drawing->width * print.drawing->height;
    print.width = print.drawing->width * stamp->zoom.times;
    print.height = print.drawing->height * stamp->zoom.times;
    if (tier != wanted) {
        print.width = max_of(1, scale(print.width, sprite->pixels[wanted].width, sprite->pixels[tier].width));
        print.height =
            max_of(1, scale(print.height, sprite->pixels[wanted].height, sprite->pixels[tier].height));
    }
    return print;
}

struct rect stamp_size(const struct canvas *canvas, const struct stamp *stamp)
{
    const struct print print = print_of(canvas, stamp);
    return (struct rect){0, 0, print.width, print.ascii ? 2 * print.height : print.height};
}

static int32_t source_index(int32_t at, int32_t printed, int32_t drawn, bool flip)
{
    if (flip)
        at = printed - 1 - at;
    return printed == drawn ? at : at * drawn / printed;
}

/* `area` and (x, y) are in the print's own units, and `area` is within the clip. */
static void print_over(struct canvas *canvas, const struct stamp *stamp, const struct print *print,
                       struct rect area, int32_t x, int32_t y)
{
    const struct drawing *drawing = print->drawing;
    const uint8_t plain = stamp->ink != INK_NONE ? (uint8_t)stamp->ink
                          : print->ascii         ? art_sprites[stamp->sprite].ink
                                                 : 0;
    for (int32_t row = area.y; row < area.y + area.height; row++) {
        const int32_t line =
            source_index(wrap(row - y, print->height), print->height, drawing->height, stamp->flip_y);
        const uint8_t *source = print->cells + (ptrdiff_t)line * drawing->width;
        int32_t across = wrap(area.x - x, print->width);
        for (int32_t column = area.x; column < area.x + area.width; column++) {
            const uint8_t value = source[source_index(across, print->width, drawing->width, stamp->flip_x)];
            across = across + 1 == print->width ? 0 : across + 1;
            if (value == 0)
                continue;
            if (print->ascii)
                canvas_glyph(canvas, column, row, mirrored_character(value, stamp->flip_x, stamp->flip_y),
                             plain, INK_NONE);
            else
                cell_set_pixel(canvas_cell(canvas, column, row / 2), row, plain ? plain : value);
        }
    }
}

static int32_t nearest_row(int32_t y)
{
    return floor_div(y + 1, 2);
}

void stamp_tile(struct canvas *canvas, const struct stamp *stamp, struct rect area, int32_t x, int32_t y)
{
    const struct print print = print_of(canvas, stamp);
    if (!print.cells)
        return;
    if (print.ascii) {
        const int32_t top = nearest_row(area.y);
        const struct rect cells = {area.x, top, area.width,
                                   max_of(1, nearest_row(area.y + area.height) - top)};
        print_over(canvas, stamp, &print, rect_intersection(cells, pixels_to_cells(canvas->clip)), x,
                   nearest_row(y));
    } else {
        print_over(canvas, stamp, &print, rect_intersection(area, canvas->clip), x, y);
    }
}

void stamp_draw(struct canvas *canvas, const struct stamp *stamp, int32_t x, int32_t y)
{
    const struct rect size = stamp_size(canvas, stamp);
    stamp_tile(canvas, stamp, (struct rect){x, y, size.width, size.height}, x, y);
}

void stamp_centre(struct canvas *canvas, const struct stamp *stamp, int32_t x, int32_t y)
{
    const struct rect size = stamp_size(canvas, stamp);
    stamp_draw(canvas, stamp, x - size.width / 2, y - size.height / 2);
}

void stamp_shrink_to(const struct canvas *canvas, struct stamp *stamp, int32_t width, int32_t height)
{
    for (;;) {
        const struct rect size = stamp_size(canvas, stamp);
        if (size.width <= width && size.height <= height)
            return;
        if (stamp->zoom.times > 1)
            stamp->zoom.times--;
        else if (stamp->zoom.tier > TIER_TINY)
            stamp->zoom.tier--;
        else
            return;
    }
}

int32_t sprite_duration(enum sprite_id sprite)
{
    return art_sprites[sprite].ticks_per_frame * art_sprites[sprite].pixels[TIER_SMALL].frames;
}
