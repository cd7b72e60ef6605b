#include "ui/hud/hud.h"

#include "gfx/lettering.h"
#include "gfx/paragraph.h"
#include "ui/hud/gauges.h"

#include <stdio.h>

/* "SCORE 00000", with the frame and a blank. */
enum { NARROWEST_MARGIN = 13 };

struct layout hud_layout(const struct mode *mode, int32_t columns, int32_t rows)
{
    const struct viewport whole = viewport_fit(mode->field, (struct rect){0, 0, columns, rows});
    if (mode->field.y > mode->field.x && whole.area.x >= NARROWEST_MARGIN)
        return (struct layout){whole, true};
    return (struct layout){viewport_fit(mode->field, (struct rect){0, 1, columns, rows - 1}), false};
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

static void draw_boss_bar(struct canvas *canvas, struct rect field, const struct gauge *boss)
{
    const int32_t name = text_width(boss->label) + 2;
    const int32_t width = field.width * 2 / 5;
    const int32_t left = field.x + (field.width - name - width - 1) / 2;
    canvas_erase(canvas, (struct rect){left, field.y, name + width + 1, 1}, INK_BLACK);
    text_draw(canvas, left + 1, field.y, INK_WHITE, INK_BLACK, boss->label);
    gauge_bar(canvas, left + name, field.y, width, boss);
}

static void draw_banner(struct canvas *canvas, const struct viewport *viewport, const struct run *run,
                        const char *line)
{
    const struct rect area = viewport->area;
    const struct label title = label_level(run);
    const int32_t middle = area.x + area.width / 2;
    const int32_t size = big_text_fit(title.text, area.width * 9 / 10, area.height / 44);
    /* Where aliens come from above, the rows just over the ship are the empty ones. */
    const bool low = run->mode->controls.steering == STEERING_HORIZONTAL;
    int32_t y = (area.y + area.height * (low ? 11 : 4) / 20) & ~1;
    if (title.text[0] != '\0') {
        big_text_draw(canvas, middle, y, (struct big_style){size, INK_WHITE, run->mode->ink, INK_NAVY},
                      title.text);
        y += big_text_height(size) + 3;
    }
    const int32_t width = text_width(line);
    if (width > 0)
        canvas_erase(canvas, (struct rect){middle - width / 2 - 1, y / 2, width + 2, 1}, INK_BLACK);
    text_centre(canvas, middle, y / 2, INK_CREAM, INK_BLACK, line);
}

/* At the foot of its margin, near the player's eyes. Without margins, at the top of the field. */
static void draw_caption(struct canvas *canvas, const struct layout *layout, const struct hud *hud,
                         const struct caption *caption, enum side side)
{
    enum { WIDEST = 26, ROWS = 6, KEYED_ROWS = 3 };
    const struct rect field = pixels_to_cells(layout->viewport.area);
    const struct control *control = caption->keyed ? keymap_control(hud->keymap, 0, caption->action) : NULL;
    const struct key_text key =
        control && control->keys[0] != K_NONE ? key_label(control->keys[0]) : (struct key_text){""};
    char text[96];
    snprintf(text, sizeof text, "%s%s%s", key.text, key.text[0] != '\0' ? ": " : "", caption->words);
    struct rect cells = {field.x, field.y + 1 + (side == SIDE_RIGHT), field.width, 1};
    if (layout->in_margins) {
        cells.width = min_of(field.x - 1, WIDEST);
        cells.x = side == SIDE_LEFT ? field.x - 1 - cells.width : field.x + field.width + 1;
        cells.y = field.y + field.height - (caption->keyed ? KEYED_ROWS : ROWS);
    }
    paragraph_centre(canvas, cells, caption->ink, text);
}

void hud_draw(struct canvas *canvas, const struct layout *layout, const struct hud *hud)
{
    const struct status status = run_status(hud->run);
    const struct rect field = pixels_to_cells(layout->viewport.area);
    draw_frame(canvas, field);
    if (layout->in_margins)
        hud_draw_margins(canvas, layout, hud, &status);
    else
        hud_draw_row(canvas, layout, hud, &status);
    canvas->beneath = true;
    for (enum side side = SIDE_LEFT; side <= SIDE_RIGHT; side++)
        if (status.captions[side].words && !hud->bannerless)
            draw_caption(canvas, layout, hud, &status.captions[side], side);
    if (status.boss.label)
        draw_boss_bar(canvas, field, &status.boss);
    if (status.banner && !hud->bannerless)
        draw_banner(canvas, &layout->viewport, hud->run, status.banner);
    const char *notice = hud->notice ? hud->notice : status.notice ? status.notice : hud->aside;
    if (notice) {
        const int32_t width = text_width(notice) + 2;
        const struct rect box = {field.x + field.width - width, field.y + (status.boss.label != NULL), width,
                                 1};
        canvas_erase(canvas, box, INK_BLACK);
        text_draw(canvas, box.x + 1, box.y, hud->notice_ink != INK_NONE ? hud->notice_ink : INK_MINT,
                  INK_BLACK, notice);
    }
    canvas->beneath = false;
}
