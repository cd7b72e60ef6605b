/* The HUD in one row. It drops detail, a step at a time, until it fits. */
#include "ui/hud/gauges.h"

#include "base/text.h"
#include "gfx/lettering.h"

#include <string.h>

static const struct detail {
    int32_t bar, gap;
    bool level, labels, best, score_name;
} details[] = {
    {20, 4, true, true, true, true},    {10, 3, true, true, true, true},   {8, 2, true, true, true, true},
    {5, 2, true, true, true, true},     {3, 2, false, true, true, true},   {4, 2, false, false, true, true},
    {3, 1, false, false, true, true},   {3, 1, false, false, false, true}, {3, 1, false, false, false, false},
    {2, 1, false, false, false, false},
};

/* With row -1 nothing lands on the canvas, which measures. */
struct writer {
    struct canvas *canvas;
    const struct detail *detail;
    int32_t column, row;
};

static void write_text(struct writer *writer, enum ink ink, const char *text)
{
    writer->column = text_draw(writer->canvas, writer->column, writer->row, ink, INK_BLACK, text);
}

/* "NAME 123", the name in colour. */
static void write_figure(struct writer *writer, enum ink ink, enum ink figure_ink, struct label label)
{
    char *figure = strchr(label.text, ' ');
    *figure++ = '\0';
    if (writer->detail->score_name) {
        write_text(writer, ink, label.text);
        writer->column++;
    }
    write_text(writer, figure_ink, figure);
    writer->column += writer->detail->gap;
}

static void write_gauge(struct writer *writer, const struct hud *hud, const struct gauge *gauge)
{
    const struct detail *detail = writer->detail;
    if (gauge->style != GAUGE_ICONS) {
        struct label label = label_gauge(hud, gauge);
        if (!detail->labels)
            label.text[gauge->style == GAUGE_RECHARGE ? strcspn(label.text, " ") : 1] = '\0';
        write_text(writer, gauge_ink(gauge), label.text);
        writer->column += detail->gap > 1;
    }
    if (gauge->style == GAUGE_ICONS) {
        for (int32_t i = 0; i < gauge->value; i++) {
            writer->column += i > 0 && detail->labels;
            canvas_glyph(writer->canvas, writer->column++, writer->row, gauge->symbol, gauge_ink(gauge),
                         INK_BLACK);
        }
    } else if (gauge->style == GAUGE_NUMBER) {
        write_text(writer, gauge->alarm ? INK_SCARLET : INK_WHITE, label_value(gauge).text);
    } else {
        const int32_t width = gauge->style == GAUGE_RECHARGE ? max_of(3, detail->bar / 2) : detail->bar;
        gauge_bar(writer->canvas, writer->column, writer->row, width, gauge);
        writer->column += width;
    }
    writer->column += detail->gap;
}

/* As wide as what it replaces, so that the rest of the row stays where it is. */
static void write_saved(struct writer *writer, struct label replaced)
{
    static const char saved[] = "Saved";
    writer->column += writer->detail->best ? text_width(replaced.text) - text_width(saved) : 0;
    write_text(writer, INK_MINT, saved);
    writer->column += writer->detail->gap;
}

static void write_scores(struct writer *writer, const struct hud *hud)
{
    write_figure(writer, hud->run->mode->ink, INK_WHITE, label_score(hud));
    struct label lead = {""};
    text_copy_printable(lead.text, sizeof lead.text, hud->lead ? hud->lead : "");
    if (hud->saved)
        write_saved(writer, hud->lead ? lead : label_best(hud, false));
    else if (hud->lead && writer->detail < &details[COUNT_OF(details) - 1])
        write_figure(writer, INK_ASH, hud->lead_ink, lead);
    else if (writer->detail->best)
        write_figure(writer, INK_ASH, INK_SILVER, label_best(hud, false));
}

/* Returns the width. The score is outermost on its side, then the gauges in order. */
static int32_t write_side(struct writer writer, const struct hud *hud, const struct status *status,
                          enum side side)
{
    const int32_t start = writer.column;
    if (side == SIDE_LEFT && status->score_side == side)
        write_scores(&writer, hud);
    for (size_t i = 0; i < MAX_GAUGES; i++) {
        const struct gauge *gauge = &status->gauges[side == SIDE_LEFT ? i : MAX_GAUGES - 1 - i];
        if (gauge->label && gauge->side == side)
            write_gauge(&writer, hud, gauge);
    }
    if (side == SIDE_RIGHT && status->score_side == side)
        write_scores(&writer, hud);
    return max_of(0, writer.column - start - writer.detail->gap);
}

void hud_draw_row(struct canvas *canvas, const struct layout *layout, const struct hud *hud,
                  const struct status *status)
{
    const struct rect field = pixels_to_cells(layout->viewport.area);
    const int32_t room = min_of(canvas->columns, max_of(field.width, 80));
    const int32_t start = (canvas->columns - room) / 2;
    const struct label level = label_level(hud->run);

    struct writer writer = {canvas, details, start, -1};
    int32_t left = 0;
    int32_t right = 0;
    for (;; writer.detail++) {
        left = write_side(writer, hud, status, SIDE_LEFT);
        right = write_side(writer, hud, status, SIDE_RIGHT);
        const int32_t middle = writer.detail->level ? text_width(level.text) + writer.detail->gap : 0;
        if (left + middle + right + writer.detail->gap <= room ||
            writer.detail == &details[COUNT_OF(details) - 1])
            break;
    }
    writer.row = field.y - 1;
    write_side(writer, hud, status, SIDE_LEFT);
    writer.column = start + room - right;
    write_side(writer, hud, status, SIDE_RIGHT);
    if (writer.detail->level) {
        const int32_t width = text_width(level.text);
        const int32_t column =
            clamp((room - width) / 2, left + writer.detail->gap, room - right - width - writer.detail->gap);
        text_draw(canvas, start + column, writer.row, INK_FROST, INK_BLACK, level.text);
    }
}
