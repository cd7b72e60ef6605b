#include "ui/hud/inventory.h"

#include "ui/widgets/summary_view.h"

enum { LIST_WIDTH = 14 };

/* It ends level with the menu's foot, which keeps a short list clear of the gauges at the top. */
static void draw_list(struct canvas *canvas, const struct inventory *inventory, int32_t column, int32_t foot)
{
    const int32_t count = min_of((int32_t)inventory->count, canvas->rows - 1);
    const int32_t top = max_of(0, foot - count - 1);
    /* Near an edge it covers whole gauges and words, and not halves of them. */
    const int32_t left = column < LIST_WIDTH ? 0 : column;
    const int32_t right = column + 2 * LIST_WIDTH > canvas->columns ? canvas->columns : column + LIST_WIDTH;
    canvas_erase(canvas, (struct rect){left, top, right - left, count + 1}, INK_BLACK);
    text_draw(canvas, column + 1, top, INK_WHITE, INK_BLACK, inventory->title);
    for (int32_t i = 0; i < count; i++)
        belonging_draw(&inventory->list[i], canvas, column + 1, top + 1 + i);
}

/* As many as fit, the line ending in a sign if there are more. */
static void draw_line(struct canvas *canvas, const struct inventory *inventory, int32_t row)
{
    enum { SUFFIX = 4 };
    int32_t column = 0;
    canvas_erase(canvas, (struct rect){0, row, canvas->columns, 1}, INK_BLACK);
    for (const struct belonging *item = inventory->list; item < inventory->list + inventory->count; item++) {
        if (column + text_width(item->name) + SUFFIX > canvas->columns) {
            text_draw(canvas, column, row, INK_ASH, INK_BLACK, "+");
            return;
        }
        column = belonging_draw(item, canvas, column, row) + 1;
    }
}

void inventory_draw(struct canvas *canvas, const struct run *run, struct rect menu)
{
    for (int32_t player = 0; run->mode->inventory && player < run->state.game.players; player++) {
        const struct inventory inventory = run->mode->inventory(&run->state, player);
        if (inventory.count == 0)
            continue;
        if (menu.x >= LIST_WIDTH)
            draw_list(canvas, &inventory,
                      player + 1 == run->state.game.players ? menu.x + menu.width : menu.x - LIST_WIDTH,
                      menu.y + menu.height);
        else
            draw_line(canvas, &inventory, player == 0 ? 0 : canvas->rows - 1);
    }
}
