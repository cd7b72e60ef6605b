/* The HUD as a column on each side of the field. */
#include "ui/hud/gauges.h"

#include "ui/widgets/summary_view.h"

#include <string.h>

enum { WIDEST_COLUMN = 41, MULTIPLIER_ROWS = 5, HINTS_ROWS = 8 };

struct column {
    struct canvas *canvas;
    int32_t left, width, row;
    int32_t end; /* the row at which the foot begins */
    struct zoom zoom;
};

/* "NAME 123" as text, and where there is room the figure again, large. */
static void write_figure(struct column *column, enum ink ink, struct label label, struct big_style big)
{
    const char *figure = strrchr(label.text, ' ') + 1;
    const int32_t left = min_of(column->left, column->canvas->columns - text_width(label.text));
    const int32_t end = text_draw(column->canvas, left, column->row, ink, INK_BLACK, label.text);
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

/* A number comes and goes, so it takes the blank row under the gauge before it, and moves nothing. */
static void draw_number(const struct column *column, const struct gauge *gauge)
{
    if (gauge->value == 0)
        return;
    const int32_t end =
        text_draw(column->canvas, column->left, column->row - 1, gauge_ink(gauge), INK_BLACK, gauge->label);
    text_draw(column->canvas, end + 1, column->row - 1, INK_WHITE, INK_BLACK, label_value(gauge).text);
}

static void draw_gauge(struct column *column, const struct hud *hud, const struct gauge *gauge)
{
    if (gauge->style == GAUGE_NUMBER) {
        draw_number(column, gauge);
        return;
    }
    text_draw(column->canvas, column->left, column->row++, gauge_ink(gauge), INK_BLACK,
              label_gauge(hud, gauge).text);
    if (gauge->style == GAUGE_ICONS)
        draw_icons(column, gauge);
    else
        gauge_bar(column->canvas, column->left, column->row++, column->width, gauge);
    column->row++;
}

static bool has_room(const struct column *column, int32_t rows)
{
    return column->row + rows <= column->end;
}

static void draw_route(struct column *column, const struct summary *summary)
{
    if (column->width < WIDE_ROUTE_WIDTH || !has_room(column, summary->stop_count + 2 * HINTS_ROWS))
        return;
    route_draw(summary, column->canvas,
               (struct rect){column->left, column->row, column->width, summary->stop_count});
    column->row += summary->stop_count + 1;
}

static void draw_multiplier(struct column *column, const struct summary *summary)
{
    char text[16];
    snprintf(text, sizeof text, "X%d", summary->multiplier);
    if (column->zoom.tier < TIER_LARGE || column->canvas->look.ascii ||
        !has_room(column, MULTIPLIER_ROWS + HINTS_ROWS))
        return;
    big_text_draw(column->canvas, column->left + big_text_width(1, text) / 2, 2 * column->row + 1,
                  summary->multiplier > 1 ? (struct big_style){1, INK_PINK, INK_ROSE, INK_NONE}
                                          : (struct big_style){1, INK_ASH, INK_STONE, INK_NONE},
                  text);
    column->row += MULTIPLIER_ROWS;
}

/* The route, the stage or its boss, and the multiplier. */
static void draw_progress(struct column *column, const struct hud *hud, const struct status *status)
{
    const struct summary summary = hud->run->mode->records->summary(&hud->run->state);
    const struct gauge stage = {.label = summary.stage,
                                .style = GAUGE_BAR,
                                .value = summary.done,
                                .most = summary.total,
                                .ink = INK_AZURE};
    draw_route(column, &summary);
    draw_gauge(column, hud, status->boss.label ? &status->boss : &stage);
    draw_multiplier(column, &summary);
}

/* For a margin that is too short for every slot, as above the time bar of a replay. */
static void draw_part_of_build(struct canvas *canvas, const struct inventory *inventory, struct rect box)
{
    const int32_t count = (int32_t)inventory->count, shown = count <= box.height ? count : box.height - 1;
    for (int32_t i = 0; i < shown; i++)
        belonging_draw(&inventory->list[i], canvas, box.x, box.y + i);
    if (shown > 0 && shown < count) {
        char rest[24];
        snprintf(rest, sizeof rest, "and %d more", count - shown);
        text_draw(canvas, box.x, box.y + shown, INK_ASH, INK_BLACK, rest);
    }
}

/* False if they do not fit whole; a pair's are then left out. A narrow margin has no row to spare for one
 * player's title. */
static bool draw_builds(struct column *column, const struct run *run)
{
    const int32_t players = run->state.game.players, title = players > 1 || column->width >= WIDE_ROUTE_WIDTH;
    struct rect box = {column->left, column->row + title, column->width,
                       (column->end - column->row) / players - title};
    struct inventory inventories[MAX_PLAYERS];
    for (int32_t player = 0; player < players; player++) {
        inventories[player] = run->mode->inventory(&run->state, player);
        if (build_draw(&inventories[player], NULL, box) > box.height) {
            if (players == 1)
                draw_part_of_build(column->canvas, &inventories[player], box);
            return false;
        }
    }
    for (int32_t player = 0; player < players; player++, box.y += box.height + title) {
        if (title)
            text_draw(column->canvas, box.x, box.y - 1, INK_SILVER, INK_BLACK, inventories[player].title);
        build_draw(&inventories[player], column->canvas, box);
    }
    return true;
}

/* While a pair chooses, each has a margin: their ships, which the first gauges count, and their build. */
static bool draw_choosers(struct column columns[], const struct hud *hud, const struct status *status)
{
    bool has_builds = true;
    columns[SIDE_LEFT].row = columns[SIDE_RIGHT].row =
        max_of(columns[SIDE_LEFT].row, columns[SIDE_RIGHT].row);
    for (int32_t player = 0; player < MAX_PLAYERS; player++) {
        struct column *column = &columns[player == 0 ? SIDE_LEFT : SIDE_RIGHT];
        const struct inventory inventory = hud->run->mode->inventory(&hud->run->state, player);
        draw_gauge(column, hud, &status->gauges[player]);
        const struct rect box = {column->left, column->row, column->width, column->end - column->row};
        if (build_draw(&inventory, NULL, box) <= box.height)
            column->row += build_draw(&inventory, column->canvas, box);
        else
            has_builds = false;
    }
    return has_builds;
}

struct rect hud_margin(const struct canvas *canvas, const struct layout *layout, enum side side)
{
    const struct rect field = pixels_to_cells(layout->viewport.area);
    const int32_t gap = field.x > 20 ? 3 : 1;
    const int32_t right = field.x + field.width + max_of(gap, 2);
    const int32_t width = min_of(side == SIDE_LEFT ? field.x - gap : canvas->columns - right, WIDEST_COLUMN);
    return (struct rect){side == SIDE_LEFT ? field.x - gap - width : right, field.y, width, field.height};
}

static struct column column_of(struct canvas *canvas, const struct layout *layout, enum side side)
{
    const struct rect margin = hud_margin(canvas, layout, side);
    return (struct column){canvas,
                           margin.x,
                           margin.width,
                           margin.y + (margin.height > 20),
                           margin.y + margin.height - FOOT_ROWS,
                           layout->viewport.zoom};
}

struct hud_outcome hud_draw_margins(struct canvas *canvas, const struct layout *layout, const struct hud *hud,
                                    const struct status *status)
{
    const struct mode *mode = hud->run->mode;
    struct column columns[] = {column_of(canvas, layout, SIDE_LEFT), column_of(canvas, layout, SIDE_RIGHT)};
    struct column *scores = &columns[status->score_side];
    write_figure(scores, hud->run->mode->ink, label_score(hud),
                 (struct big_style){1, INK_LEMON, INK_ORANGE, INK_MAROON});
    write_figure(scores, INK_ASH, label_best(hud, true), (struct big_style){.top = INK_NONE});
    if (hud->lead)
        text_draw(canvas, min_of(scores->left, canvas->columns - text_width(hud->lead)), scores->row,
                  hud->lead_ink, INK_BLACK, hud->lead);
    scores->row++;
    if (status->shows_cards && hud->run->state.game.players > 1)
        return (struct hud_outcome){.has_builds = draw_choosers(columns, hud, status)};
    if (mode->level_name)
        write_figure(scores, INK_SKY, label_level(hud->run),
                     (struct big_style){1, mode->records ? INK_NONE : INK_FROST, INK_AZURE, INK_NAVY});
    if (mode->records)
        draw_progress(scores, hud, status);
    else
        scores->row++;
    for (size_t i = 0; i < MAX_GAUGES && status->gauges[i].label; i++)
        draw_gauge(&columns[status->gauges[i].side], hud, &status->gauges[i]);
    const struct column *right = &columns[SIDE_RIGHT];
    return (struct hud_outcome){{right->left, right->row, right->width, right->end + FOOT_ROWS - right->row},
                                mode->inventory &&
                                    draw_builds(&columns[status->score_side == SIDE_LEFT], hud->run)};
}
