#include "ui/hud/opening.h"

#include "ui/hud/gauges.h"
#include "ui/widgets/race_words.h"
#include "ui/widgets/widgets.h"

enum { WIDEST_CARD = 74, PLAYER_WEIGHT = 20, ROOMY_MARGIN = 32, ROOMY_ROWS = 40 };

struct card {
    struct hints hints;
    struct label title;
    const char *line, *no_sound;
    struct inked_text goal;
    char speed[48];
    enum ink ink;
    bool large_title;
};

/* With no canvas, only measures. Returns the row after the text. */
static int32_t write_line(struct canvas *canvas, struct rect box, enum ink ink, const char *text)
{
    if (text == NULL || text[0] == '\0')
        return box.y;
    box.height = 2;
    if (text_width(text) > box.width)
        return box.y + paragraph_draw(canvas, box, ink, INK_BLACK, text);
    if (canvas)
        text_centre(canvas, box.x + box.width / 2, box.y, ink, INK_BLACK, text);
    return box.y + 1;
}

static int32_t write_card(const struct card *card, struct canvas *canvas, struct rect box)
{
    const int32_t bottom = box.y + box.height;
    if (card->large_title) {
        if (canvas)
            big_text_draw(canvas, box.x + box.width / 2, 2 * box.y + 1,
                          (struct big_style){1, INK_WHITE, card->ink, INK_NAVY}, card->title.text);
        box.y += big_text_height(1) / 2 + 2;
    }
    box.y = write_line(canvas, box, INK_CREAM, card->line);
    box.y = write_line(canvas, box, card->goal.ink, card->goal.text);
    box.y = write_line(canvas, box, INK_SILVER, card->speed);
    box.y += card->large_title;
    box.height = bottom - box.y;
    box.y = hints_draw_flowed(&card->hints, canvas, box);
    const bool has_room = write_line(NULL, box, INK_ASH, card->no_sound) <= bottom;
    return has_room ? write_line(canvas, box, INK_ASH, card->no_sound) : box.y;
}

static int32_t cost_of_covering(const struct canvas *canvas, struct rect cells, struct rect field)
{
    const struct rect dots = rect_times(cells_to_pixels(cells), 1 << canvas->split);
    int32_t cost = 0;
    for (int32_t y = dots.y; y < dots.y + dots.height; y++)
        for (int32_t x = dots.x; x < dots.x + dots.width; x++)
            cost += canvas_dot(canvas, x, y).rank == RANK_PLAYER
                        ? PLAYER_WEIGHT
                        : canvas_dot(canvas, x, y).rank > RANK_SCENERY;
    /* Gauges are text, but so are stars. */
    for (int32_t row = cells.y; row < cells.y + cells.height; row++)
        for (int32_t column = cells.x; column < cells.x + cells.width; column++)
            cost +=
                !rect_contains(field, column, row) && canvas_cell(canvas, column, row)->glyph != GLYPH_PIXELS;
    return cost;
}

/* Of the places that are equally clear, the nearest to the middle. */
static int32_t clearest_row(const struct canvas *canvas, struct rect card, struct rect field)
{
    const int32_t middle = clamp(field.y + (field.height - card.height) / 2, 0, canvas->rows - card.height);
    int32_t best = middle;
    int32_t least = INT32_MAX;
    for (card.y = field.y; card.y + card.height <= field.y + field.height; card.y++) {
        const int32_t cost =
            cost_of_covering(canvas, card, field) * field.height + magnitude(card.y - middle);
        if (cost < least) {
            least = cost;
            best = card.y;
        }
    }
    return best;
}

static void draw_prompt(struct canvas *canvas, struct rect panel, const struct opening *opening)
{
    char text[40];
    snprintf(text, sizeof text, " %s %d ", opening->is_shared ? "Starting in" : "Move or fire to start ·",
             (opening->ticks_left + TICKS_PER_SECOND - 1) / TICKS_PER_SECOND);
    text_centre(canvas, panel.x + panel.width / 2, panel.y + panel.height - 1, INK_MINT, INK_BLACK, text);
}

void opening_draw(const struct opening *opening, struct canvas *canvas, const struct layout *layout)
{
    const struct run *run = opening->run;
    const struct rect field = pixels_to_cells(layout->viewport.area);
    struct card card = {.title = label_level(run),
                        .line = run_status(run).banner,
                        .no_sound = opening->no_sound,
                        .ink = run->mode->ink};
    if (opening->rival && !opening->rival->is_own_best)
        card.goal = race_goal_line(opening->rival);
    if (opening->speed < FULL_SPEED)
        snprintf(card.speed, sizeof card.speed, "%d%% speed: not ranked", opening->speed);
    hints_gather(opening->keys, HINTS_BRIEF, &card.hints);
    card.large_title = field.height >= ROOMY_ROWS && card.title.text[0] != '\0' && !canvas->look.ascii;

    struct rect panel = {.width = min_of(canvas->columns, WIDEST_CARD)};
    /* Where rows are few, the level and its line go in the border. */
    char heading[128] = "";
    if (!card.large_title && card.line)
        snprintf(heading, sizeof heading, "%s%s%s", card.title.text, card.title.text[0] != '\0' ? " · " : "",
                 card.line);
    if (heading[0] != '\0' && text_width(heading) <= panel.width - 6)
        card.line = NULL;
    else
        snprintf(heading, sizeof heading, "%s", card.large_title ? "" : card.title.text);
    panel.x = (canvas->columns - panel.width) / 2;
    struct rect inside = {panel.x + 2, 0, panel.width - 4, canvas->rows - 2};
    panel.height = write_card(&card, NULL, inside) + 2;
    panel.y = clearest_row(canvas, panel, field);
    inside.y = panel.y + 1;
    panel_draw(canvas, panel, card.ink, heading[0] != '\0' ? heading : NULL);
    write_card(&card, canvas, inside);
    draw_prompt(canvas, panel, opening);
}

/* It ends at the bottom of the margin. */
static void draw_list(const struct hints *hints, struct canvas *canvas, struct rect margin)
{
    struct hint_columns columns = hints_columns(hints, margin.width);
    int32_t row = margin.y + margin.height - columns.rows;
    columns.dim = true;
    for (size_t i = 0; i < hints->count; i++)
        row += hint_draw_in_columns(&hints->list[i], columns, canvas, margin.x, row);
}

void opening_draw_hints(const struct hint_source *keys, bool is_new, struct canvas *canvas,
                        const struct layout *layout, struct rect free)
{
    const bool roomy = layout->in_margins && free.width >= ROOMY_MARGIN && canvas->rows >= ROOMY_ROWS;
    if (!is_new && !roomy)
        return;
    struct hints hints;
    hints_gather(keys, layout->in_margins ? HINTS_FEWEST : HINTS_BRIEF, &hints);
    /* Those that stay for good keep above the foot, so that no caption moves them. */
    if (roomy)
        free.height = min_of(free.height, canvas->rows - FOOT_ROWS - free.y);
    free.height -= layout->in_margins;
    if (roomy && hints_columns(&hints, free.width).rows <= free.height)
        draw_list(&hints, canvas, free);
    else if (layout->in_margins)
        hints_draw_stacked(&hints, canvas, free);
    else
        hints_draw_flowed(&hints, canvas, free);
}

/* Modes report their players first, in order. */
void opening_mark_own_ship(const struct run *run, int32_t seat, struct canvas *canvas,
                           const struct layout *layout)
{
    static const char mark[] = " YOU ";
    const struct viewport *viewport = &layout->viewport;
    const struct report *report = play_report(run);
    if ((size_t)seat >= report->entity_count)
        return;
    const struct vec at = report->entities[seat].box.centre;
    /* Ahead of it: above in a tall field, and to the right in a wide one. */
    const bool tall = viewport->field.y > viewport->field.x;
    const int32_t column =
        viewport->area.x + viewport_across(viewport, at.x) + (tall ? 0 : 3 + viewport->area.width / 12);
    const int32_t row =
        (viewport->area.y + viewport_down(viewport, at.y)) / 2 - (tall ? 1 + canvas->rows / 16 : 0);
    const int32_t left = column - text_width(mark) / 2;
    if (canvas_is_clear(canvas, cells_to_pixels((struct rect){left, row, text_width(mark), 1})))
        text_draw(canvas, left, row, INK_BLACK, INK_MINT, mark);
}
