#include "ui/widgets/samples.h"

#include "gfx/collage/collage.h"
#include "gfx/collage/sprites.h"
#include "gfx/resolve.h"
#include "ui/widgets/widgets.h"

enum { SAMPLE_COLUMNS = 9, PICTURE_ROWS = 3, SAMPLE_ROWS = PICTURE_ROWS + 1 };

static const struct sample {
    const char *name;
    enum octants octants;
    bool ascii, pixels;
} samples[] = {{.name = "blocks"},
               {.name = "ascii", .ascii = true},
               {.name = "octants", .octants = OCTANTS_ALWAYS},
               {.name = "pixels", .pixels = true}};

static bool can_show(const struct canvas *canvas, const struct sample *sample)
{
    return sample->pixels ? canvas->collage != NULL : sample->ascii || canvas->look.unicode;
}

static void draw_sample(struct canvas *canvas, const struct sample *sample, enum sprite_id sprite,
                        int32_t left, int32_t top)
{
    const int32_t middle = left + SAMPLE_COLUMNS / 2;
    text_centre(canvas, middle, top + PICTURE_ROWS, INK_SILVER, INK_BLACK, sample->name);
    if (!can_show(canvas, sample)) {
        text_centre(canvas, middle, top + PICTURE_ROWS / 2, INK_ASH, INK_BLACK, "not shown");
        return;
    }
    const struct stamp stamp = {.sprite = sprite, .zoom = {TIER_SMALL, 1}};
    if (sample->pixels) {
        const struct rect room = {left, 2 * top + 1, SAMPLE_COLUMNS, 2 * PICTURE_ROWS - 1};
        collage_sprite_in(canvas, &stamp, collage_of_pixels(canvas->collage, room));
        return;
    }
    struct canvas own = {
        .look = {.depth = canvas->look.depth, .octants = sample->octants, .ascii = sample->ascii}};
    if (!canvas_resize(&own, SAMPLE_COLUMNS, PICTURE_ROWS))
        return;
    stamp_centre(&own, &stamp, SAMPLE_COLUMNS / 2, PICTURE_ROWS);
    for (int32_t row = 0; row < own.rows; row++) {
        for (int32_t column = 0; column < own.columns; column++) {
            struct cell cell = canvas_resolve(&own, column, row);
            cell.glyph = cell_is_dots(cell) ? GLYPH_SAMPLE : cell.glyph;
            canvas_erase(canvas, (struct rect){left + column, top + row, 1, 1}, cell.paper);
            if (canvas_reaches(canvas, left + column, top + row))
                *canvas_cell(canvas, left + column, top + row) = cell;
        }
    }
    canvas_free(&own);
}

void samples_draw(struct canvas *canvas, enum sprite_id sprite, struct rect menu, int32_t selected_row)
{
    const int32_t count = (int32_t)COUNT_OF(samples);
    struct rect box = {menu.x + menu.width + 1, menu.y, SAMPLE_COLUMNS + 4, count * SAMPLE_ROWS + 2};
    const bool beside = box.x + box.width <= canvas->columns && box.height <= menu.height;
    if (!beside) {
        box = (struct rect){0, menu.y, count * SAMPLE_COLUMNS + 2, SAMPLE_ROWS + 2};
        box.x = (canvas->columns - box.width) / 2;
        box.y = selected_row >= menu.y + box.height ? menu.y : selected_row + 1;
    }
    panel_draw(canvas, box, INK_STEEL, "SAMPLES");
    for (int32_t i = 0; i < count; i++)
        draw_sample(canvas, &samples[i], sprite, box.x + 1 + (beside ? 1 : i * SAMPLE_COLUMNS),
                    box.y + 1 + (beside ? i * SAMPLE_ROWS : 0));
}
