#include "gfx/collage/signs.h"

#include "gfx/art.h"
#include "gfx/collage/collage.h"

#include <string.h>

/* Letters have so many texels to a dot of the font, which makes their rim and shadow thin. */
enum { LETTER_DETAIL = 2 };

/* The canvas draws them, as actors so that they can be told from its black. */
static void draw_letters(const struct recipe *recipe, struct raster *raster)
{
    struct canvas canvas = {.look = {.depth = DEPTH_256}};
    if (!canvas_resize(&canvas, raster->size.width, raster->size.height / 2))
        return;
    canvas.rank = RANK_ACTOR;
    big_text_draw(&canvas, raster->size.width / 2, LETTER_DETAIL,
                  (struct big_style){LETTER_DETAIL, recipe->inks[0], recipe->inks[1], recipe->inks[2]},
                  recipe->text);
    for (int32_t y = 0; y < raster->size.height; y++)
        for (int32_t x = 0; x < raster->size.width; x++)
            if (canvas_dot(&canvas, x, y).rank == RANK_ACTOR)
                raster_set(raster, x, y, rgba_of_ink(canvas_dot(&canvas, x, y).ink, 1));
    canvas_free(&canvas);
}

bool collage_letters(const struct canvas *canvas, int32_t x, int32_t y, struct big_style style,
                     const char *text)
{
    if (text[0] == '\0' || strlen(text) >= RECIPE_TEXT_SIZE)
        return false;
    const struct rect room = collage_of_pixels(
        canvas->collage, (struct rect){0, 0, big_text_width(style.size, text), big_text_height(style.size)});
    const struct extent dots = {big_text_width(1, text), big_text_height(1)};
    const int32_t grain = max_of(1, min_of(room.width / dots.width, room.height / dots.height));
    struct recipe recipe = {.draw = draw_letters,
                            .texels = {(dots.width + 2) * LETTER_DETAIL, (dots.height + 2) * LETTER_DETAIL},
                            .size = {(dots.width + 2) * grain, (dots.height + 2) * grain},
                            .inks = {style.top, style.bottom, style.shadow}};
    memcpy(recipe.text, text, strlen(text));
    collage_add(canvas, recipe,
                (struct rect){x - recipe.size.width / 2, y - recipe.size.height / 2, recipe.size.width,
                              recipe.size.height});
    return true;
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
