#include "ui/widgets/summary_view.h"

#include "profile/share.h"
#include "ui/widgets/medal_view.h"

enum { STOP_NAME_WIDTH = 9, POINTS_WIDTH = 9, SHORTEST_BAR = 5 };

void grade_draw(struct canvas *canvas, int32_t column, int32_t row, enum grade grade)
{
    static const struct {
        uint32_t glyph;
        enum ink ink;
    } signs[] = {[GRADE_FLAWLESS] = {U'♦', INK_YELLOW},
                 [GRADE_CLEARED] = {U'■', INK_AZURE},
                 [GRADE_SHIP_LOST] = {U'▼', INK_ORANGE},
                 [GRADE_FELL] = {U'×', INK_SCARLET}};
    canvas_glyph(canvas, column, row,
                 canvas->look.ascii ? (uint8_t)share_plain_signs[grade] : signs[grade].glyph,
                 signs[grade].ink, INK_BLACK);
}

void route_draw(const struct summary *summary, struct canvas *canvas, struct rect box)
{
    const int32_t step = box.width >= WIDE_ROUTE_WIDTH ? 2 : 1;
    for (int32_t i = 0; i < summary->stop_count; i++) {
        const struct stop *stop = &summary->route[i];
        text_draw(canvas, box.x, box.y + i, stop->name ? stop->ink : INK_STONE, INK_BLACK,
                  stop->name ? stop->name : "?");
        for (int32_t stage = 0; stage < stop->stages; stage++) {
            const int32_t column = box.x + STOP_NAME_WIDTH + step * stage;
            if (stage < stop->graded)
                grade_draw(canvas, column, box.y + i, stop->grades[stage]);
            else
                canvas_glyph(canvas, column, box.y + i, U'·', i == summary->stop ? INK_SILVER : INK_STONE,
                             INK_BLACK);
        }
    }
}

void sources_draw(const struct summary *summary, struct canvas *canvas, struct rect box)
{
    const bool has_points = box.width >= SOURCES_WIDTH + POINTS_WIDTH;
    const int32_t bar = box.width - SOURCES_WIDTH - has_points * POINTS_WIDTH - 1;
    int32_t all = 0, most = 1;
    for (size_t i = 0; i < MAX_SOURCES; i++) {
        all += summary->sources[i].points;
        most = max_of(most, summary->sources[i].points);
    }
    for (int32_t i = 0; i < MAX_SOURCES && summary->sources[i].name; i++) {
        const struct point_source *source = &summary->sources[i];
        const int32_t percent = (scale(200, source->points, max_of(1, all)) + 1) / 2;
        char figures[32];
        if (has_points)
            snprintf(figures, sizeof figures, "%*d %3d%%", POINTS_WIDTH - 1, source->points, percent);
        else
            snprintf(figures, sizeof figures, "%3d%%", percent);
        text_draw(canvas, box.x, box.y + i, source->ink, INK_BLACK, source->name);
        if (bar >= SHORTEST_BAR)
            meter_draw(canvas, (struct rect){box.x + STOP_NAME_WIDTH, box.y + i, bar, 1},
                       scale(ALL_THE_WAY, source->points, most), source->ink, "");
        text_draw(canvas, box.x + box.width - text_width(figures), box.y + i, INK_SILVER, INK_BLACK, figures);
    }
}

int32_t belonging_draw(const struct belonging *item, struct canvas *canvas, int32_t column, int32_t row)
{
    const int32_t end = text_draw(canvas, column, row, item->ink, INK_BLACK, item->name);
    return item->level > 1 ? text_draw(canvas, end + 1, row, INK_WHITE, INK_BLACK,
                                       (char[]){(char)('0' + item->level), '\0'})
                           : end;
}

/* The cells of one slot, with the gap that follows it, if its icon is of this size. */
static struct rect slot_size(const struct inventory *inventory, const struct canvas *canvas, struct zoom zoom)
{
    struct rect slot = {0, 0, BELONGING_WIDTH + 1, 0};
    for (const struct belonging *item = inventory->list; item < inventory->list + inventory->count; item++) {
        const struct rect icon = stamp_size(canvas, &(struct stamp){.sprite = item->icon, .zoom = zoom});
        slot.width = max_of(slot.width, icon.width + 1);
        slot.height = max_of(slot.height, (icon.height + 1) / 2 + 2);
    }
    return slot;
}

static int32_t rows_of(int32_t slots, struct rect slot, int32_t width)
{
    const int32_t across = max_of(1, (width + 1) / slot.width);
    return (slots + across - 1) / across * slot.height;
}

int32_t build_draw(const struct inventory *inventory, struct canvas *canvas, struct rect box)
{
    const int32_t slots = max_of((int32_t)inventory->count, (int32_t)inventory->slots);
    struct rect slot = {0, 0, BELONGING_WIDTH + 1, 1};
    struct zoom zoom = {TIER_TINY, 1};
    for (enum tier tier = TIER_SMALL;
         canvas && inventory->count > 0 && box.width >= WIDE_ROUTE_WIDTH && tier <= TIER_MEDIUM; tier++) {
        const struct rect larger = slot_size(inventory, canvas, (struct zoom){tier, 1});
        if (rows_of(slots, larger, box.width) <= box.height) {
            slot = larger;
            zoom.tier = tier;
        }
    }
    const int32_t across = max_of(1, (box.width + 1) / slot.width);
    if (slot.height > 1)
        slot.width = (box.width + 1) / across;
    for (int32_t i = 0; canvas && i < slots; i++) {
        const struct belonging *item = i < (int32_t)inventory->count ? &inventory->list[i] : NULL;
        int32_t column = box.x + i % across * slot.width, row = box.y + i / across * slot.height;
        if (slot.height > 1) {
            const int32_t middle = column + slot.width / 2, icon_rows = slot.height - 2;
            if (item)
                stamp_centre(canvas, &(struct stamp){.sprite = item->icon, .zoom = zoom}, middle,
                             2 * row + icon_rows);
            row += item ? icon_rows : icon_rows / 2;
            column = middle - (item ? text_width(item->name) + 2 * (item->level > 1) : 1) / 2;
        }
        if (item)
            belonging_draw(item, canvas, column, row);
        else
            canvas_glyph(canvas, column, row, U'·', INK_STONE, INK_BLACK);
    }
    return rows_of(slots, slot, box.width);
}
