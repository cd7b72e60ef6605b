#include "gfx/painter_text.h"

#include "gfx/collage/signs.h"
#include "gfx/lettering.h"
#include "gfx/paragraph.h"

/* Text is as large in octants as it is in half blocks. */
static struct zoom zoom_of_text(const struct painter *painter)
{
    return painter_coarse_viewport(painter)->zoom;
}

/* In pixels, less the letters' rim. */
static int32_t room_for_big_text(const struct painter *painter)
{
    return painter_coarse_viewport(painter)->area.width - 2;
}

bool painter_uses_characters(const struct painter *painter, const struct item *item)
{
    return item->shape == SHAPE_TEXT || item->shape == SHAPE_PARAGRAPH ||
           (item->shape == SHAPE_BIG_TEXT && (zoom_of_text(painter).tier == TIER_TINY ||
                                              big_text_width(0, item->text) > room_for_big_text(painter)));
}

/* The cells of a line of characters, or of a paragraph's column. */
static struct rect cells_of_text(const struct painter *painter, const struct item *item)
{
    const struct pixel at = painter_locate(painter, item->at);
    const int32_t width =
        item->shape == SHAPE_PARAGRAPH
            ? canvas_column(painter->canvas, viewport_across(painter->viewport, item->size.x))
            : text_width(item->text);
    return (struct rect){canvas_column(painter->canvas, at.x) - width / 2,
                         canvas_row(painter->canvas, at.y) + item->rows_down, width, 1};
}

/* Smaller than the view's usual size, where that would not fit across it. */
static int32_t size_of_big_text(const struct painter *painter, const struct item *item)
{
    const struct zoom zoom = zoom_of_text(painter);
    const int32_t fine = painter->canvas->fine;
    return big_text_fit(item->text, room_for_big_text(painter) << fine,
                        zoom.tier == TIER_SMALL ? fine : zoom.times << fine);
}

void painter_text(const struct painter *painter, const struct item *item)
{
    const struct rect cells = cells_of_text(painter, item);
    const struct pixel at = painter_locate(painter, item->at);
    const struct big_style style = {size_of_big_text(painter, item), item->ink, item->ink, INK_BLACK};
    if (item->shape == SHAPE_PARAGRAPH)
        paragraph_centre(painter->canvas, cells, item->ink, item->words);
    else if (painter_uses_characters(painter, item))
        text_draw(painter->canvas, cells.x, cells.y, item->ink, INK_NONE, item->text);
    else if (painter->canvas->look.pixels)
        collage_letters(painter->canvas, at.x, at.y, style, item->text);
    else
        big_text_draw(painter->canvas, at.x, at.y - big_text_height(style.size) / 2, style, item->text);
}

bool painter_has_room(const struct painter *painter, const struct item *words, int32_t gap)
{
    struct canvas record;
    struct painter view = painter->canvas->look.pixels ? painter_in_cells(painter, &record) : *painter;
    struct item item = *words;
    if (item.followed) {
        item.at.x -= view.camera.x;
        view.camera.x = 0;
    }
    if (!painter_uses_characters(&view, &item)) {
        const struct pixel at = painter_locate(&view, item.at);
        const int32_t size = size_of_big_text(&view, &item);
        return canvas_is_clear(
            view.canvas, big_text_area(view.canvas, at.x, at.y - big_text_height(size) / 2, size, item.text));
    }
    struct rect cells = cells_of_text(&view, &item);
    if (item.shape == SHAPE_PARAGRAPH)
        cells = paragraph_centre(NULL, cells, item.ink, item.words);
    cells = (struct rect){cells.x - gap, cells.y, cells.width + 2 * gap, cells.height};
    return canvas_is_clear(view.canvas, rect_times(cells_to_pixels(cells), 1 << view.canvas->fine));
}

/* All are measured before any is drawn, since the lines of one headline may touch. */
void painter_words(const struct painter *painter, const struct scene *scene)
{
    bool has_room[MAX_ITEMS];
    for (size_t i = 0; i < scene->count; i++) {
        const struct item *item = &scene->items[i];
        has_room[i] =
            item_is_words(item) && painter_shows(painter, item) && painter_has_room(painter, item, 0);
    }
    for (size_t i = 0; i < scene->count; i++)
        if (has_room[i])
            painter_item(painter, &scene->items[i]);
}
