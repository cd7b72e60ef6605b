/* The HUD as a column on each side of the field. */
#include "ui/hud/gauges.h"

#include "gfx/lettering.h"

#include <string.h>

enum { WIDEST_COLUMN = 41 };

struct column {
    struct canvas *canvas;
    int32_t left, width, row;
    struct zoom zoom;
};

/* "NAME 123" as text, and where there is room the figure again, large. */
static void write_figure(struct column *column, enum ink ink, struct label label, struct big_style big)
{
    const char *figure = strrchr(label.text, ' ') + 1;
    const int32_t end = text_draw(column->canvas, column->left, column->row, ink, INK_BLACK, label.text);
    text_draw(column->canvas, end - text_width(figure), column->row++, INK_WHITE, INK_BLACK, figure);
    if (big.top == INK_NONE || column->zoom.tier < TIER_LARGE || column->canvas->look.ascii)
        return;
    big.size = big_text_fit(figure, column->width - 1, 1);
    const int32_t width = big_text_width(big.size, figure);
    if (width >= column->width)
        return;
    big_text_draw(column->canvas, column->left + width / 2, 2 * column->row + 1, big, figure);
    column->row += big_text_height(big.size) / 2 + 3;
}

static void draw_icons(struct column *column, const struct gauge *gauge)
{
    struct stamp stamp = {.sprite = gauge->icon, .zoom = {column->zoom.tier, 1}};
    stamp_shrink_to(column->canvas, &stamp, (column->width - 2) / 3, INT32_MAX);
    const struct rect size = stamp_size(column->canvas, &stamp);
    const int32_t across = max_of(1, (column->width + 1) / (size.width + 1));
    const int32_t rows_each = size.height / 2 + 1;
    for (int32_t i = 0; i < gauge->value; i++)
        stamp_draw(column->canvas, &stamp, column->left + i % across * (size.width + 1),
                   2 * (column->row + i / across * rows_each) + !column->canvas->look.ascii);
    /* Room for as many as there can be, so that nothing below jumps about. */
    column->row += (max_of(gauge->value, gauge->most) + across - 1) / across * rows_each;
}

static void draw_gauge(struct column *column, const struct hud *hud, const struct gauge *gauge)
{
    text_draw(column->canvas, column->left, column->row++, gauge_ink(gauge), INK_BLACK,
              label_gauge(hud, gauge).text);
    if (gauge->style == GAUGE_ICONS)
        draw_icons(column, gauge);
    else if (gauge->style == GAUGE_NUMBER)
        text_draw(column->canvas, column->left, column->row++, INK_WHITE, INK_BLACK, label_value(gauge).text);
    else
        gauge_bar(column->canvas, column->left, column->row++, column->width, gauge);
    column->row++;
}

void hud_draw_margins(struct canvas *canvas, const struct layout *layout, const struct hud *hud,
                      const struct status *status)
{
    const struct rect field = pixels_to_cells(layout->viewport.area);
    const int32_t gap = field.x > 20 ? 3 : 2;
    const int32_t width = min_of(field.x - gap, WIDEST_COLUMN);
    const int32_t top = field.y + (field.height > 20);
    struct column columns[] = {
        [SIDE_LEFT] = {canvas, field.x - gap - width + (width > 11), width - (width > 11), top,
                       layout->viewport.zoom},
        [SIDE_RIGHT] = {canvas, field.x + field.width + gap, width, top, layout->viewport.zoom},
    };

    struct column *scores = &columns[status->score_side];
    const struct label score = label_score(hud);
    scores->left = min_of(scores->left, canvas->columns - text_width(score.text));
    write_figure(scores, hud->run->mode->ink, score,
                 (struct big_style){1, INK_LEMON, INK_ORANGE, INK_MAROON});
    write_figure(scores, INK_ASH, label_best(hud, true), (struct big_style){.top = INK_NONE});
    if (hud->lead)
        text_draw(canvas, min_of(scores->left, canvas->columns - text_width(hud->lead)), scores->row,
                  hud->lead_ink, INK_BLACK, hud->lead);
    scores->row++;
    if (hud->run->mode->level_name) {
        write_figure(scores, INK_SKY, label_level(hud->run),
                     (struct big_style){1, INK_FROST, INK_AZURE, INK_NAVY});
        scores->row++;
    }
    for (size_t i = 0; i < MAX_GAUGES && status->gauges[i].label; i++)
        draw_gauge(&columns[status->gauges[i].side], hud, &status->gauges[i]);
}
