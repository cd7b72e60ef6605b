#include "ui/hud/hud.h"

#include "gfx/lettering.h"
#include "ui/hud/gauges.h"

/* "SCORE 00000", with the frame and a blank. */
enum { NARROWEST_MARGIN = 13, USUAL_LINE = 80 };

struct layout hud_layout(const struct mode *mode, int32_t columns, int32_t rows)
{
    const struct viewport whole = viewport_fit(mode->field, (struct rect){0, 0, columns, rows});
    if (mode->field.y > mode->field.x && whole.area.x >= NARROWEST_MARGIN)
        return (struct layout){.viewport = whole, .in_margins = true};
    /* A field that fills the screen gives up a row for the line, and keeps its width. */
    struct viewport viewport = viewport_fit(mode->field, (struct rect){0, 1, columns, rows - 1});
    viewport.area.height = min_of(viewport.area.height, 2 * (rows - 1) - viewport.area.y);
    const struct rect field = pixels_to_cells(viewport.area);
    const int32_t width = min_of(columns, max_of(field.width, USUAL_LINE));
    return (struct layout){viewport, false, {(columns - width) / 2, field.y + field.height, width, 1}};
}

static void draw_frame(struct canvas *canvas, struct rect field)
{
    for (int32_t row = field.y; row < field.y + field.height; row++) {
        canvas_glyph(canvas, field.x - 1, row, U'│', INK_SLATE, INK_BLACK);
        canvas_glyph(canvas, field.x + field.width, row, U'│', INK_SLATE, INK_BLACK);
    }
    if (field.y + field.height >= canvas->rows)
        return;
    for (int32_t column = field.x - 1; column <= field.x + field.width; column++) {
        const uint32_t glyph = column < field.x ? U'└' : column < field.x + field.width ? U'─' : U'┘';
        canvas_glyph(canvas, column, field.y + field.height, glyph, INK_SLATE, INK_BLACK);
    }
}

/* Its name is in the margin, since a boss flies along the top. */
static void draw_boss_bar(struct canvas *canvas, struct rect field, const struct gauge *boss)
{
    const int32_t width = field.width * 3 / 5;
    canvas->beneath = true;
    gauge_bar(canvas, field.x + (field.width - width) / 2, field.y, width, boss);
    canvas->beneath = false;
}

static void draw_level_title(struct canvas *canvas, const struct viewport *viewport, const struct run *run)
{
    const struct rect area = viewport->area;
    const struct label title = label_level(run);
    const struct big_style style = {big_text_fit(title.text, area.width * 9 / 10, area.height / 44),
                                    INK_WHITE, run->mode->ink, INK_NAVY};
    /* Where aliens come from above, the rows just over the ship are the empty ones. */
    const bool low = run->mode->controls.steering == STEERING_HORIZONTAL;
    const int32_t middle = area.x + area.width / 2, top = (area.y + area.height * (low ? 11 : 4) / 20) & ~1;
    if (canvas_is_clear(canvas, big_text_area(canvas, middle, top, style.size, title.text)))
        big_text_draw(canvas, middle, top, style, title.text);
}

struct hud_outcome hud_draw(struct canvas *canvas, const struct layout *layout, const struct hud *hud)
{
    const struct status status = run_status(hud->run);
    const struct rect field = pixels_to_cells(layout->viewport.area);
    draw_frame(canvas, field);
    if (status.banner && !hud->bannerless && hud->run->mode->level_name)
        draw_level_title(canvas, &layout->viewport, hud->run);
    if (!layout->in_margins) {
        hud_draw_row(canvas, layout, hud, &status);
        /* The line itself is lent only where no row lies under it, or what borrows it would jump about. */
        const int32_t unused = hud_draw_words(canvas, layout, hud, &status), under = layout->line.y + 1;
        const int32_t top = under < canvas->rows ? under : unused;
        return (struct hud_outcome){.free = {0, top, canvas->columns, canvas->rows - top}};
    }
    if (status.boss.label)
        draw_boss_bar(canvas, field, &status.boss);
    struct hud_outcome outcome = hud_draw_margins(canvas, layout, hud, &status);
    outcome.free.height = hud_draw_words(canvas, layout, hud, &status) - outcome.free.y;
    return outcome;
}
