/* The way into a mode's daily run: the day's twists, the player's streak, and the day's table. */
#include "profile/unfinished.h"
#include "ui/page.h"
#include "ui/runs.h"
#include "ui/widgets/medal_view.h"
#include "ui/widgets/run_list.h"

enum { ROW_PLAY, ROW_CONTINUE, ROW_TABLES, ROW_GUIDE, ROW_ALL_GAMES };
/* In cells. */
enum {
    COLUMN_WIDTH = 39,
    TWISTS_ROWS = 2 * TWISTS_PER_DAY + 2,
    BODY_ROWS = TABLE_SIZE + 4,
    WEEK = 7,
    ROOMY_ROWS = 22
};

static bool has_paused_daily(const struct ui *ui)
{
    return ui_is_paused(ui) && ui->session.table.day != 0;
}

/* The table of the run that Continue would take up, or NULL. It may be an earlier day's. */
static const struct table_id *unfinished_table(const struct ui *ui)
{
    const struct run_record *record = unfinished_daily(&ui->profile, ui->mode);
    return has_paused_daily(ui) ? &ui->session.table : record ? &record->table : NULL;
}

static void open_daily(struct ui *ui)
{
    profile_refresh(&ui->profile);
    const struct table_id *unfinished = unfinished_table(ui);
    ui->cues.music = ui_mode(ui)->menu_music;
    page_top(ui)->cursor.selected =
        unfinished && unfinished->day == ui_daily_day(ui) ? ROW_CONTINUE : ROW_PLAY;
}

static void fill_daily(const struct ui *ui, struct menu *menu)
{
    const struct table_id *unfinished = unfinished_table(ui);
    const int32_t day = ui_daily_day(ui);
    char label[sizeof menu->rows[0].label] = "Continue";
    if (unfinished && unfinished->day != day)
        snprintf(label, sizeof label, "%s %s",
                 profile_table_is_open(&ui->profile, *unfinished) ? "Continue" : "Practise",
                 date_from_day(unfinished->day).text);
    if (unfinished)
        menu_add(menu, ROW_CONTINUE, label, NULL);
    menu_add(menu, ROW_PLAY, day == ui->profile.world_day ? "Play today's run" : "Practise this day", NULL);
    menu_add(menu, ROW_TABLES, "Each day's table", NULL);
    menu_add(menu, ROW_GUIDE, "How to play", NULL);
    menu_add(menu, ROW_ALL_GAMES, "All games", NULL);
    menu_add(menu, ROW_EXIT, "Exit", NULL);
}

static void choose_in_daily(struct ui *ui, int32_t id, int32_t direction)
{
    (void)direction;
    if (id == ROW_PLAY)
        page_start_daily(ui);
    else if (id == ROW_CONTINUE && has_paused_daily(ui))
        ui_resume(ui);
    else if (id == ROW_CONTINUE)
        ui_continue(ui, *unfinished_daily(&ui->profile, ui->mode));
    else if (id == ROW_TABLES)
        page_show_table(ui, profile_daily_table(&ui->profile, ui->mode, ui_daily_day(ui)));
    else if (id == ROW_GUIDE)
        page_push(ui, &guide_page);
    else
        page_go(ui, &title_page);
}

static void draw_twists(const struct ui *ui, struct canvas *canvas, struct rect box)
{
    const struct mode *mode = ui_mode(ui);
    panel_draw(canvas, box, mode->ink, "TWISTS");
    for (int32_t i = 0; i < TWISTS_PER_DAY; i++) {
        const struct twist *twist = mode->daily->twist(ui_daily_day(ui), i);
        text_draw(canvas, box.x + 2, box.y + 1 + 2 * i, INK_LEMON, INK_BLACK, twist->name);
        text_draw(canvas, box.x + 3, box.y + 2 + 2 * i, INK_FROST, INK_BLACK, twist->line);
    }
}

/* The last week, a square for each day of the streak, with today on the right. */
static void draw_streak(const struct ui *ui, struct canvas *canvas, int32_t row)
{
    const struct streak streak = achievements_streak(&ui->profile, ui_mode(ui));
    char text[64] = "Play today to start a streak";
    if (streak.days > 0)
        snprintf(text, sizeof text, "Streak: %d day%s · best %d", streak.days, streak.days == 1 ? "" : "s",
                 streak.longest);
    const int32_t left = (canvas->columns - WEEK - 2 - text_width(text)) / 2;
    canvas_erase(canvas, (struct rect){left - 1, row, WEEK + 4, 1}, INK_BLACK);
    for (int32_t i = 0; i < WEEK; i++) {
        const int32_t back = WEEK - 1 - i - !streak.played_today;
        const bool played = back >= 0 && back < streak.days;
        canvas_glyph(canvas, left + i, row, played ? U'■' : U'·', played ? INK_AMBER : INK_ASH, INK_BLACK);
    }
    text_draw(canvas, left + WEEK + 2, row, streak.days > 0 ? INK_AMBER : INK_SILVER, INK_BLACK, text);
}

static void draw_daily(struct ui *ui, struct canvas *canvas)
{
    const struct mode *mode = ui_mode(ui);
    const int32_t day = ui_daily_day(ui);
    const bool roomy = canvas->rows >= ROOMY_ROWS, wide = canvas->columns >= 2 * COLUMN_WIDTH;
    const int32_t table_width = !wide                                            ? 0
                                : canvas->columns > COLUMN_WIDTH + WIDE_RUN_LIST ? WIDE_RUN_LIST
                                                                                 : COLUMN_WIDTH;
    char line[96];
    page_draw_sky(ui, canvas);
    int32_t row = max_of(0, canvas->rows - ROOMY_ROWS) / 3;
    if (roomy)
        row += heading_draw(canvas, row, canvas->rows / 5, mode->ink, "Daily run") + 1;
    snprintf(line, sizeof line, "%s daily · %s%s", mode->title, date_from_day(day).text,
             wide ? " · one run for the whole world" : "");
    caption_draw(canvas, row++, INK_WHITE, line);
    if (day == ui->profile.world_day)
        draw_streak(ui, canvas, row);
    else
        caption_draw(canvas, row, INK_SILVER, "Practice: nothing is kept");
    row += 1 + roomy;

    const int32_t left = (canvas->columns - COLUMN_WIDTH - table_width) / 2,
                  rows = min_of(BODY_ROWS, canvas->rows - 1 - row);
    const struct run_list list = run_list_of_table(
        &ui->profile, profile_daily_table(&ui->profile, ui->mode, day), ui->session.play.info.id);
    draw_twists(ui, canvas, (struct rect){left, row, COLUMN_WIDTH, TWISTS_ROWS});
    page_draw_menu_in(ui, canvas, (struct rect){left, row + TWISTS_ROWS, COLUMN_WIDTH, rows - TWISTS_ROWS},
                      NULL);
    if (wide)
        run_list_draw(&list, canvas, (struct rect){left + COLUMN_WIDTH, row, table_width, rows},
                      "THE DAY'S BEST");
    page_draw_exit_footer(ui, canvas);
}

const struct page daily_page = {
    .open = open_daily,
    .draw = draw_daily,
    .tick = page_tick_sky,
    .fill = fill_daily,
    .choose = choose_in_daily,
    .escape = page_escape_to_exit,
};
