#include "gfx/collage/signs.h"

#include "gfx/art.h"
#include "gfx/collage/collage.h"

/* Letters have so many texels to a dot of the font, which makes their rim and shadow thin. */
enum { LETTER_DETAIL = 2 };

/* The canvas draws it, as an actor so that it can be told from its black. */
static void draw_letter(const struct recipe *recipe, struct raster *raster)
{
    struct canvas canvas = {.look = {.depth = DEPTH_256}};
    if (!canvas_resize(&canvas, raster->size.width, raster->size.height / 2))
        return;
    canvas.rank = RANK_ACTOR;
    big_text_draw(&canvas, raster->size.width / 2, LETTER_DETAIL,
                  (struct big_style){LETTER_DETAIL, recipe->inks[0], recipe->inks[1], recipe->inks[2]},
                  (const char[]){(char)recipe->frame, '\0'});
    for (int32_t y = 0; y < raster->size.height; y++)
        for (int32_t x = 0; x < raster->size.width; x++)
            if (canvas_dot(&canvas, x, y).rank == RANK_ACTOR)
                raster_set(raster, x, y, rgba_of_ink(canvas_dot(&canvas, x, y).ink, 1));
    canvas_free(&canvas);
}

/* Each letter is an image of its own, or a score would need a new image whenever it changes. */
void collage_letters(const struct canvas *canvas, int32_t x, int32_t y, struct big_style style,
                     const char *text)
{
    const struct rect room = collage_of_pixels(
        canvas->collage, (struct rect){0, 0, big_text_width(style.size, text), big_text_height(style.size)});
    const struct extent dots = {big_text_width(1, text), big_text_height(1)};
    const int32_t grain = max_of(1, min_of(room.width / dots.width, room.height / dots.height));
    /* A letter has half of the gap on each side, which holds its rim. */
    struct rect place = {x - (dots.width + 1) * grain / 2, y - (dots.height + 2) * grain / 2, 0,
                         (dots.height + 2) * grain};
    for (; *text != '\0'; text++, place.x += place.width) {
        const int32_t width = big_text_width(1, (const char[]){*text, '\0'}) + 1;
        place.width = width * grain;
        if (*text != ' ')
            collage_add(canvas,
                        (struct recipe){.draw = draw_letter,
                                        .texels = {width * LETTER_DETAIL, (dots.height + 2) * LETTER_DETAIL},
                                        .size = {place.width, place.height},
                                        .frame = *text,
                                        .inks = {style.top, style.bottom, style.shadow}},
                        place);
    }
}

/* One column of texels: lit from above. */
static void draw_bar(const struct recipe *recipe, struct raster *raster)
{
    const struct rgb rgb = art_palette[recipe->inks[0]].rgb;
    const int32_t last = raster->size.height - 1;
    for (int32_t y = 0; y <= last; y++)
        raster_set(raster, 0, y,
                   rgba_of(y == 0 ? rgb_mix(rgb, art_palette[INK_WHITE].rgb, recipe->frame ? 0.55F : 0.08F)
                           : y == last ? rgb_mix(rgb, art_palette[INK_BLACK].rgb, 0.4F)
                                       : rgb,
                           1));
}

void collage_bar(const struct canvas *canvas, struct rect cells, int32_t value, int32_t most, enum ink ink)
{
    enum { SHADES = 4, LEAST_LIT = 2 };
    struct rect place = collage_of_cells(canvas->collage, cells);
    place = (struct rect){place.x, place.y + place.height / 4, place.width, (place.height + 1) / 2};
    const int32_t lit = value <= 0 ? 0 : max_of(LEAST_LIT, scale(min_of(value, most), place.width, most));
    struct recipe recipe = {
        .draw = draw_bar, .texels = {1, SHADES}, .size = {place.width, place.height}, .inks = {INK_STEEL_2}};
    if (lit < place.width)
        collage_add(canvas, recipe, place);
    recipe.inks[0] = ink;
    recipe.frame = 1;
    collage_add_part(canvas, recipe, place, (struct rect){place.x, place.y, lit, place.height});
}
