#include "gfx/sprite.h"

#include "gfx/art.h"
#include "gfx/collage/collage.h"
#include "gfx/collage/sprites.h"
#include "gfx/mirror.h"

/* A frame, and the size at which it goes on the canvas: in pixels, dots or, for ASCII, cells. */
struct sized_frame {
    const struct drawing *drawing;
    const uint8_t *cells;
    int32_t width, height;
    bool ascii, in_dots;
};

/* The largest drawing that takes about the same room in dots as `coarse` does in pixels, or NULL. */
static const struct drawing *finer_drawing(const struct sprite *sprite, const struct sized_frame *coarse)
{
    enum { LEAST_PERCENT = 150, MOST_PERCENT = 250 };
    for (const struct drawing *drawing = &sprite->pixels[TIER_LARGE]; drawing > coarse->drawing; drawing--) {
        const int32_t percent = 100 * (drawing->width + drawing->height) / (coarse->width + coarse->height);
        if (percent >= LEAST_PERCENT && percent <= MOST_PERCENT)
            return drawing;
    }
    return NULL;
}

static int32_t stretched(int32_t length, int32_t percent)
{
    return length + (length * percent + 50) / 100;
}

static struct sized_frame size_frame(const struct canvas *canvas, const struct stamp *stamp)
{
    const struct sprite *sprite = &art_sprites[stamp->sprite];
    struct sized_frame sized = {.ascii = canvas->look.ascii || stamp->as_ascii};
    const struct drawing *drawings = sized.ascii ? sprite->ascii : sprite->pixels;
    const enum tier wanted =
        drawings[stamp->zoom.tier].frames > 0 || stamp->zoom.tier > TIER_TINY ? stamp->zoom.tier : TIER_SMALL;
    enum tier tier = wanted;
    while (tier > TIER_SMALL && drawings[tier].frames == 0)
        tier--;
    sized.drawing = &drawings[tier];
    if (sized.drawing->frames == 0)
        return sized;

    sized.width = stretched(sized.drawing->width * stamp->zoom.times, stamp->stretch);
    sized.height = stretched(sized.drawing->height * stamp->zoom.times, stamp->stretch);
    if (tier != wanted) {
        sized.width = max_of(1, scale(sized.width, sprite->pixels[wanted].width, sprite->pixels[tier].width));
        sized.height =
            max_of(1, scale(sized.height, sprite->pixels[wanted].height, sprite->pixels[tier].height));
    }
    const bool may_refine = !sized.ascii && !stamp->coarse && canvas->fine < canvas->split &&
                            canvas->look.octants != OCTANTS_NEVER;
    const struct drawing *finer = may_refine ? finer_drawing(sprite, &sized) : NULL;
    if (finer)
        sized = (struct sized_frame){
            .drawing = finer, .width = finer->width, .height = finer->height, .in_dots = true};
    const int32_t frame = sprite_frame(stamp->sprite, sized.drawing, stamp->age);
    sized.cells = sized.drawing->cells + (ptrdiff_t)frame * sized.drawing->width * sized.drawing->height;
    return sized;
}

struct rect stamp_size(const struct canvas *canvas, const struct stamp *stamp)
{
    const struct sized_frame sized = size_frame(canvas, stamp);
    if (sized.in_dots)
        return (struct rect){0, 0, (sized.width + 1) / 2, (sized.height + 1) / 2};
    return (struct rect){0, 0, sized.width, sized.ascii ? 2 * sized.height : sized.height};
}

/* Samples the middle of each pixel, so that a drawing stretched by a fraction keeps its symmetry. */
static int32_t source_index(int32_t at, int32_t shown, int32_t drawn, bool flip)
{
    if (flip)
        at = shown - 1 - at;
    return shown == drawn ? at : (2 * at + 1) * drawn / (2 * shown);
}

enum { BAND_WIDTH = 256 };

/* `area`, no wider than a band, and (x, y) are in the sized frame's own units, and `area` is within the clip.
 */
static void draw_band(struct canvas *canvas, const struct stamp *stamp, const struct sized_frame *sized,
                      struct rect area, int32_t x, int32_t y)
{
    const struct drawing *drawing = sized->drawing;
    const uint8_t plain = stamp->ink != INK_NONE ? (uint8_t)stamp->ink
                          : sized->ascii         ? art_sprites[stamp->sprite].ink
                                                 : 0;
    const int32_t start = wrap(area.x - x, sized->width);
    const bool as_drawn =
        !plain && !stamp->flip_x && sized->width == drawing->width && start + area.width <= sized->width;
    int32_t sources[BAND_WIDTH];
    for (int32_t i = 0; !as_drawn && i < area.width; i++)
        sources[i] = source_index((start + i) % sized->width, sized->width, drawing->width, stamp->flip_x);

    for (int32_t row = area.y; row < area.y + area.height; row++) {
        const int32_t line =
            source_index(wrap(row - y, sized->height), sized->height, drawing->height, stamp->flip_y);
        const uint8_t *source = sized->cells + (ptrdiff_t)line * drawing->width;
        uint8_t inks[BAND_WIDTH];
        for (int32_t i = 0; !as_drawn && i < area.width; i++) {
            const uint8_t value = source[sources[i]];
            inks[i] = plain && value != 0 ? plain : value;
            if (sized->ascii && value != 0)
                canvas_glyph(canvas, area.x + i, row, mirrored_character(value, stamp->flip_x, stamp->flip_y),
                             plain, INK_NONE);
        }
        if (!sized->ascii)
            canvas_line(canvas, area.x, row, as_drawn ? source + start : inks, area.width);
    }
}

static void draw_over(struct canvas *canvas, const struct stamp *stamp, const struct sized_frame *sized,
                      struct rect area, int32_t x, int32_t y)
{
    for (int32_t done = 0; done < area.width; done += BAND_WIDTH)
        draw_band(canvas, stamp, sized,
                  (struct rect){area.x + done, area.y, min_of(BAND_WIDTH, area.width - done), area.height}, x,
                  y);
}

static int32_t nearest_row(int32_t y)
{
    return floor_div(y + 1, 2);
}

static void draw_pixels(struct canvas *canvas, const struct stamp *stamp, const struct sized_frame *sized,
                        struct rect area, int32_t x, int32_t y)
{
    if (sized->ascii) {
        const int32_t top = nearest_row(area.y);
        const struct rect cells = {area.x, top, area.width,
                                   max_of(1, nearest_row(area.y + area.height) - top)};
        draw_over(canvas, stamp, sized, rect_intersection(cells, pixels_to_cells(canvas->clip)), x,
                  nearest_row(y));
    } else {
        draw_over(canvas, stamp, sized, rect_intersection(area, canvas->clip), x, y);
    }
}

/* It is drawn with an actor's rank, so that its outline is exact. */
static struct canvas view_for_finer(const struct canvas *canvas)
{
    struct canvas dots = canvas_in_dots(canvas);
    dots.rank = dots.rank == RANK_SCENERY && !dots.beneath ? RANK_ACTOR : dots.rank;
    return dots;
}

void stamp_tile(struct canvas *canvas, const struct stamp *stamp, struct rect area, int32_t x, int32_t y)
{
    const struct sized_frame sized = size_frame(canvas, stamp);
    if (sized.in_dots) {
        struct canvas dots = view_for_finer(canvas);
        draw_pixels(&dots, stamp, &sized, rect_times(area, 2), 2 * x, 2 * y);
    } else if (sized.cells) {
        struct canvas cells = canvas_in_cells(canvas);
        draw_pixels(&cells, stamp, &sized, area, x, y);
    }
}

void stamp_draw(struct canvas *canvas, const struct stamp *stamp, int32_t x, int32_t y)
{
    const struct sized_frame sized = size_frame(canvas, stamp);
    if (sized.in_dots) {
        struct canvas dots = view_for_finer(canvas);
        draw_pixels(&dots, stamp, &sized, (struct rect){2 * x, 2 * y, sized.width, sized.height}, 2 * x,
                    2 * y);
    } else if (sized.cells) {
        const struct rect area = {x, y, sized.width, sized.ascii ? 2 * sized.height : sized.height};
        struct canvas cells = canvas_in_cells(canvas);
        draw_pixels(&cells, stamp, &sized, area, x, y);
        if (canvas->look.pixels && !sized.ascii)
            collage_sprite_in(canvas, stamp, collage_of_pixels(canvas->collage, area));
    }
}

void stamp_centre(struct canvas *canvas, const struct stamp *stamp, int32_t x, int32_t y)
{
    const struct rect size = stamp_size(canvas, stamp);
    stamp_draw(canvas, stamp, x - size.width / 2, y - size.height / 2);
}

static bool shrink(const struct canvas *canvas, struct stamp *stamp, int32_t width, int32_t height)
{
    for (;;) {
        const struct rect size = stamp_size(canvas, stamp);
        if (size.width <= width && size.height <= height)
            return true;
        if (stamp->zoom.times > 1)
            stamp->zoom.times--;
        else if (stamp->zoom.tier > TIER_TINY)
            stamp->zoom.tier--;
        else
            return false;
    }
}

void stamp_shrink_to(const struct canvas *canvas, struct stamp *stamp, int32_t width, int32_t height)
{
    struct stamp coarse = *stamp;
    coarse.coarse = true;
    if (!shrink(canvas, stamp, width, height) && shrink(canvas, &coarse, width, height))
        *stamp = coarse;
}

int32_t sprite_frame(enum sprite_id sprite, const struct drawing *drawing, int32_t age)
{
    return wrap(floor_div(age, art_sprites[sprite].ticks_per_frame), drawing->frames);
}

int32_t sprite_duration(enum sprite_id sprite)
{
    return art_sprites[sprite].ticks_per_frame * art_sprites[sprite].pixels[TIER_SMALL].frames;
}
