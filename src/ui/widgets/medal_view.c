#include "ui/widgets/medal_view.h"

#include "gfx/paragraph.h"

enum { MOST_TIMES = 2, TOAST_FLASH_TICKS = 8, TOAST_SHARE = 6 };

static const struct {
    enum sprite_id won, unwon;
    enum ink ink;
} metals[] = {
    [METAL_BRONZE] = {SPRITE_MEDAL_BRONZE, SPRITE_MEDAL_BRONZE_UNWON, INK_SALMON},
    [METAL_SILVER] = {SPRITE_MEDAL_SILVER, SPRITE_MEDAL_SILVER_UNWON, INK_WHITE},
    [METAL_GOLD] = {SPRITE_MEDAL_GOLD, SPRITE_MEDAL_GOLD_UNWON, INK_YELLOW},
    [METAL_FEAT] = {SPRITE_MEDAL_FEAT, SPRITE_MEDAL_FEAT_UNWON, INK_CYAN},
};

enum ink medal_ink(const struct medal *medal)
{
    return metals[medal->metal].ink;
}

struct stamp medal_stamp(const struct canvas *canvas, const struct medal *medal, bool won, int32_t rows)
{
    struct stamp stamp = {.sprite = won ? metals[medal->metal].won : metals[medal->metal].unwon,
                          .zoom = {TIER_LARGE, canvas->look.ascii ? 1 : MOST_TIMES}};
    stamp_shrink_to(canvas, &stamp, canvas->columns, 2 * rows);
    /* Its dark inks would leave little of it with fewer colours. */
    stamp.as_ascii = !won && canvas->look.depth != DEPTH_256;
    stamp.ink = !won && !look_is_rich(canvas->look) ? INK_ASH : INK_NONE;
    return stamp;
}

struct rect medal_size(const struct canvas *canvas, int32_t rows)
{
    const struct stamp stamp = medal_stamp(canvas, &(struct medal){.metal = METAL_GOLD}, true, rows);
    return pixels_to_cells(stamp_size(canvas, &stamp));
}

void medal_pip_draw(struct canvas *canvas, int32_t column, int32_t row, const struct medal *medal)
{
    canvas_glyph(canvas, column, row, canvas->look.ascii ? U'*' : U'♦', medal_ink(medal), INK_NONE);
}

/* They come first among a game's medals. */
static medal_set metals_among(medal_set won)
{
    return won & ((1U << METAL_FEAT) - 1);
}

int32_t medal_tally_width(const struct mode *mode, medal_set won)
{
    return text_width(medal_tally(mode, won).text) + (metals_among(won) != 0) +
           __builtin_popcount(metals_among(won));
}

void medal_tally_draw(struct canvas *canvas, int32_t column, int32_t row, const struct mode *mode,
                      medal_set won)
{
    column = text_draw(canvas, column, row, INK_SILVER, INK_NONE, medal_tally(mode, won).text);
    for (size_t i = 0; metals_among(won) >> i != 0; i++)
        if (won >> i & 1)
            medal_pip_draw(canvas, ++column, row, &mode->medals->list[i]);
}

struct shelf medal_shelf_draw(struct canvas *canvas, struct rect box, const struct mode *mode,
                              medal_set shown, medal_set won)
{
    const int32_t width = medal_size(canvas, box.height).width;
    int32_t gaps = -1;
    for (size_t i = 0; i < achievements_medal_count(mode); i++)
        gaps += (int32_t)(shown >> i & 1);
    const int32_t step = gaps > 0 ? clamp((box.width - width) / gaps, 1, width + 2) : 0;
    int32_t left = box.x + (box.width - width - gaps * step) / 2;
    const struct shelf shelf = {left + width / 2, step};
    for (size_t i = 0; i < achievements_medal_count(mode); i++) {
        if (!(shown >> i & 1))
            continue;
        const struct stamp stamp = medal_stamp(canvas, &mode->medals->list[i], won >> i & 1, box.height);
        /* A shadow parts it from the one that it overlaps. */
        if (step <= width && left + width / 2 > shelf.first && !canvas->look.ascii && !stamp.as_ascii)
            stamp_draw(canvas, &(struct stamp){stamp.sprite, stamp.zoom, .ink = INK_BLACK}, left - 1,
                       2 * box.y);
        stamp_draw(canvas, &stamp, left, 2 * box.y);
        left += step;
    }
    return shelf;
}

struct figures_text figures_with_commas(int32_t number)
{
    struct figures_text out = {""};
    char digits[16];
    size_t length = 0;
    const int count = snprintf(digits, sizeof digits, "%d", number);
    for (int i = 0; i < count; i++) {
        if (i > (number < 0) && (count - i) % 3 == 0)
            out.text[length++] = ',';
        out.text[length++] = digits[i];
    }
    return out;
}

struct figures_text medal_tally(const struct mode *mode, medal_set won)
{
    struct figures_text out;
    snprintf(out.text, sizeof out.text, "%d/%d", __builtin_popcount(won),
             (int)achievements_medal_count(mode));
    return out;
}

struct figures_text medal_figures(const struct medal *medal, int32_t measure)
{
    struct figures_text out = {""};
    if (medal->measure == MEASURE_SECONDS && measure > 0)
        snprintf(out.text, sizeof out.text, "%s/%s", duration_format((uint32_t)SECONDS(measure)).text,
                 duration_format((uint32_t)SECONDS(medal->target)).text);
    else if (medal->measure != MEASURE_SECONDS && medal->target > 1)
        snprintf(out.text, sizeof out.text, "%.15s/%.15s", figures_with_commas(measure).text,
                 figures_with_commas(medal->target).text);
    return out;
}

void meter_draw(struct canvas *canvas, struct rect line, int32_t share, enum ink ink, const char *figures)
{
    const int32_t width = line.width - text_width(figures) - (figures[0] != '\0');
    const int32_t filled = max_of(share > 0, scale(width, share, ALL_THE_WAY));
    for (int32_t i = 0; i < width; i++)
        canvas_glyph(canvas, line.x + i, line.y, i < filled ? U'■' : U'·', i < filled ? ink : INK_STONE,
                     INK_BLACK);
    text_draw(canvas, line.x + width + 1, line.y, INK_SILVER, INK_BLACK, figures);
}

static void draw_toast_medal(struct canvas *canvas, const struct medal *medal, struct rect cells, int32_t age)
{
    struct stamp stamp = medal_stamp(canvas, medal, true, cells.height);
    if (age < TOAST_FLASH_TICKS && !canvas->look.calm)
        stamp.ink = INK_WHITE;
    stamp_draw(canvas, &stamp, cells.x, 2 * cells.y);
}

void medal_toast_in_margin(struct canvas *canvas, struct rect margin, const struct medal *medal, int32_t age)
{
    enum { NAME_ROWS = 2 };
    struct rect size = medal_size(canvas, canvas->rows / TOAST_SHARE);
    const int32_t row = margin.y + margin.height - NAME_ROWS - 1;
    size.x = margin.x + (margin.width - size.width) / 2;
    size.y = row - size.height;
    canvas_erase(canvas, (struct rect){margin.x, size.y - 1, margin.width, size.height + NAME_ROWS + 2},
                 INK_BLACK);
    draw_toast_medal(canvas, medal, size, age);
    text_centre(canvas, margin.x + margin.width / 2, row, INK_SILVER, INK_BLACK, "MEDAL WON");
    paragraph_centre(canvas, (struct rect){margin.x, row + 1, margin.width, NAME_ROWS}, medal_ink(medal),
                     medal->name);
}

void medal_toast_in_corner(struct canvas *canvas, struct rect field, const struct medal *medal, int32_t age)
{
    struct rect size = medal_size(canvas, canvas->rows / TOAST_SHARE);
    size.x = field.x + field.width - size.width - 1;
    size.y = field.y + 1;
    canvas->beneath = true;
    draw_toast_medal(canvas, medal, size, age);
    canvas->beneath = false;
}
