/* The score tables. */
#include "ui/page.h"
#include "ui/score_list.h"

enum { ROW_GAME, ROW_DIFFICULTY, ROW_PLAYERS };
enum { NARROW_LIST = 36, WIDE_LIST = 48, NAME_AT = 4, FIGURES_AT = 17 };

static void draw_line(struct canvas *canvas, int32_t row, enum ink ink, const char *const cells[5])
{
    const int32_t width = canvas->columns >= WIDE_LIST + 2 ? WIDE_LIST : NARROW_LIST;
    const int32_t left = (canvas->columns - width) / 2;
    char text[64];
    canvas_erase(canvas, (struct rect){left - 1, row, width + 2, 1}, INK_BLACK);
    text_draw(canvas, left + 2 - text_width(cells[0]), row, ink, INK_BLACK, cells[0]);
    text_draw(canvas, left + NAME_AT, row, ink, INK_BLACK, cells[1]);
    snprintf(text, sizeof text, "%10s %8s  %s", cells[2], cells[3], width == WIDE_LIST ? cells[4] : "");
    text_draw(canvas, left + FIGURES_AT, row, ink, INK_BLACK, text);
}

void score_list_draw(const struct arcade *arcade, struct canvas *canvas, struct table_id id, int32_t row,
                     int32_t rows)
{
    static const enum ink medals[] = {INK_YELLOW, INK_WHITE, INK_SAND};
    const struct score_table *table = scores_table(&arcade->records.scores, id);
    if (table->count == 0) {
        caption_draw(canvas, row + 1, INK_ASH, "No scores yet");
        return;
    }
    draw_line(canvas, row, INK_STEEL, (const char *const[]){"", "NAME", "POINTS", "TIME", "DATE"});
    for (int32_t i = 0; i < min_of((int32_t)table->count, rows - 1); i++) {
        const struct score_entry *entry = &table->entries[i];
        const struct duration_text played = duration_format(entry->ticks_played);
        char place[12];
        char score[12];
        snprintf(place, sizeof place, "%d", i + 1);
        snprintf(score, sizeof score, "%d", entry->score);
        const enum ink ink = entry->run == arcade->session.play.ticket.id ? INK_LIME
                             : i < (int32_t)COUNT_OF(medals)              ? medals[i]
                                                                          : INK_SILVER;
        draw_line(canvas, row + 1 + i, ink,
                  (const char *const[]){place, entry->name.text, score, played.text, entry->date.text});
    }
}

static void open_scores(struct arcade *arcade)
{
    scores_load(&arcade->records.scores, &arcade->notices.incoming);
    arcade->score_view = arcade->choices[arcade->session.play.run.mode ? arcade->session.table.mode : 0];
}

static void fill_scores(const struct arcade *arcade, struct menu *menu)
{
    const struct table_id view = arcade->score_view;
    const struct mode *mode = arcade->launch.modes.list[view.mode];
    /* Padded, so that the arrows stay under the mouse. */
    char title[24];
    snprintf(title, sizeof title, "%-12s", mode->title);
    menu_row_set_value(menu_add(menu, ROW_GAME, "Game", NULL), title, true);
    menu_row_set_value(menu_add(menu, ROW_DIFFICULTY, "Difficulty", NULL), difficulty_name(view.difficulty),
                       true);
    menu_row_set_value(menu_add(menu, ROW_PLAYERS, "Players", NULL), view.players == 1 ? "1" : "2",
                       mode->max_players > 1);
    menu_add(menu, ROW_BACK, "Back", NULL);
}

static void choose_in_scores(struct arcade *arcade, int32_t id, int32_t direction)
{
    struct table_id *view = &arcade->score_view;
    const struct mode *mode = arcade->launch.modes.list[view->mode];
    if (id == ROW_GAME)
        *view = arcade->choices[wrap((int32_t)view->mode + direction, (int32_t)arcade->launch.modes.count)];
    else if (id == ROW_DIFFICULTY)
        view->difficulty =
            (enum difficulty)wrap((int32_t)view->difficulty + direction, mode_difficulty_count(mode));
    else
        view->players = wrap(view->players - 1 + direction, mode->max_players) + 1;
}

static void draw_scores(struct arcade *arcade, struct canvas *canvas)
{
    enum { LIST_ROWS = TABLE_SIZE + 1, ALL_ROWS = LIST_ROWS + 8 };
    page_draw_sky(arcade, canvas);
    const int32_t spare = canvas->rows - 1 - ALL_ROWS;
    int32_t row = max_of(0, (spare - 8) / 2);
    if (spare >= 3)
        row += heading_draw(canvas, row, min_of(spare, 8), INK_YELLOW, "Scores");
    /* On a low screen the menu scrolls, so that the whole table shows. */
    const int32_t menu_rows = clamp(canvas->rows - 1 - LIST_ROWS - row, 3, 6);
    const struct rect menu =
        page_draw_menu(arcade, canvas, row, row + menu_rows + (canvas->columns < 76), "SCORES");
    row = menu.y + menu.height + (spare >= 0);
    score_list_draw(arcade, canvas, arcade->score_view, row, canvas->rows - 1 - row);
    footer_draw(canvas, "Left and Right change · Esc goes back", "");
}

const struct page scores_page = {
    .open = open_scores, .draw = draw_scores, .fill = fill_scores, .choose = choose_in_scores};
