/* A game's menu as it looks: among its cast, or over the paused game. */
#include "ui/pages/game_menu.h"

#include "ui/hud/hints.h"
#include "ui/hud/inventory.h"
#include "ui/pages/play_view.h"
#include "ui/runs.h"
#include "ui/widgets/cast_view.h"
#include "ui/widgets/medal_view.h"

/* The heading takes a share of the rows, but only one on a low screen. So do the gaps above and below it. */
enum { LOW_SCREEN = 22, HEADING_SHARE = 5, GAP_ABOVE_SHARE = 25, GAP_BELOW_SHARE = 26 };
/* Under the menu: the keys, where there is room for them, and on a tall screen the medals too. */
enum { KEYS_ROWS = 2, SHELF_ROWS = 7, TALL_SCREEN = 40 };
/* Between a row's left arrow and its value. */
enum { VALUE_INDENT = 2 };

static void draw_tally(struct ui *ui, struct canvas *canvas)
{
    const struct menu_cursor *cursor = &page_top(ui)->cursor;
    struct menu menu;
    page_fill(ui, &menu);
    for (size_t i = 0; i < menu.count; i++)
        if (menu.rows[i].id == ROW_MEDALS && menu_line(cursor, i).height > 0)
            medal_tally_draw(canvas, cursor->value_column + VALUE_INDENT, menu_line(cursor, i).y, ui_mode(ui),
                             achievements_medals(&ui->profile, ui_mode(ui)));
}

static struct rect draw_menu(struct ui *ui, struct canvas *canvas, int32_t top, int32_t bottom,
                             const char *title)
{
    const struct rect box = page_draw_menu(ui, canvas, top, bottom, title);
    draw_tally(ui, canvas);
    return box;
}

/* The main keys, where a row has no help of its own: the first seconds of a game are a poor time to read
 * them. */
static void draw_keys(struct ui *ui, struct canvas *canvas, int32_t row)
{
    struct menu menu;
    struct hints hints;
    const struct hint_source keys = ui_hint_source(ui, ui->choices[ui->mode].players);
    page_fill(ui, &menu);
    hints_gather(&keys, HINTS_OF_PLAY, &hints);
    if (!menu_selected(&menu, &page_top(ui)->cursor)->help)
        hints_draw_flowed(&hints, canvas, (struct rect){0, row, canvas->columns, canvas->rows - 1 - row});
}

static void draw_front(struct ui *ui, struct canvas *canvas)
{
    const struct mode *mode = ui_mode(ui);
    const bool low = canvas->rows < LOW_SCREEN;
    const int32_t shelf = canvas->rows >= TALL_SCREEN && mode->medals ? SHELF_ROWS : 0;
    /* The menu leaves one row for its help by itself. */
    const int32_t footer = canvas->rows - 1,
                  bottom = footer - shelf - (low || ui_has_hangar(ui) ? 1 : KEYS_ROWS);
    page_draw_sky(ui, canvas);
    int32_t row = canvas->rows / GAP_ABOVE_SHARE;
    row += heading_draw(canvas, row, low ? 1 : canvas->rows / HEADING_SHARE, mode->ink, mode->title);
    row += canvas->rows / GAP_BELOW_SHARE;
    caption_draw(canvas, row++, INK_SILVER, mode->guide.tagline);
    /* Twice, since the cast goes round the menu but behind its line of help. */
    cast_view_draw(canvas, &mode->guide, draw_menu(ui, canvas, row, bottom, mode->title), row,
                   page_top(ui)->ticks);
    const struct rect menu = draw_menu(ui, canvas, row, bottom, mode->title);
    draw_keys(ui, canvas, menu.y + menu.height);
    if (shelf > 0)
        medal_shelf_draw(canvas, (struct rect){0, footer - shelf - 1, canvas->columns, shelf}, mode, ~0U,
                         achievements_medals(&ui->profile, mode));
}

/* At the foot of the screen, so that the cards above it can be read. It scrolls. */
static void draw_low_pause(struct ui *ui, struct canvas *canvas)
{
    const int32_t rows = canvas->rows < LOW_SCREEN ? 3 : canvas->rows / 4;
    struct menu menu;
    page_fill(ui, &menu);
    const int32_t width = min_of(canvas->columns, menu_size(&menu, rows).width + 2);
    page_draw_menu_in(
        ui, canvas, (struct rect){(canvas->columns - width) / 2, canvas->rows - rows, width, rows}, "PAUSED");
    draw_tally(ui, canvas);
}

void game_menu_draw(struct ui *ui, struct canvas *canvas)
{
    const struct run *run = &ui->session.play.run;
    if (!ui_is_paused(ui)) {
        draw_front(ui, canvas);
        page_draw_exit_footer(ui, canvas);
        return;
    }
    const bool has_builds = play_view_draw(ui, canvas).has_builds;
    if (run_status(run).shows_cards) {
        draw_low_pause(ui, canvas);
        return;
    }
    const struct rect menu = draw_menu(ui, canvas, 1, canvas->rows - 2, "PAUSED");
    if (!has_builds)
        inventory_draw(canvas, run, menu);
    page_draw_exit_footer(ui, canvas);
}
