/* The way into a mode's daily run: the day's twists and marks, the player's streak, and the day's table. */
#include "profile/own_best.h"
#include "profile/replay_store.h"
#include "profile/unfinished.h"
#include "ui/far_view.h"
#include "ui/runs.h"
#include "ui/widgets/daily_panels.h"
#include "ui/widgets/run_list.h"

#include <stdlib.h>

enum { ROW_PLAY, ROW_CONTINUE, ROW_COPY, ROW_TABLES, ROW_GUIDE, ROW_ALL_GAMES };
/* In cells. */
enum { COLUMN_WIDTH = 39, BODY_ROWS = MARKS_ROWS + TABLE_SIZE + 3, ROOMY_ROWS = 22, AIRY_ROWS = 30 };

static struct table_id days_table(const struct ui *ui)
{
    return profile_table(&ui->profile, &(struct run_info){.mode = ui_mode(ui), .setup = ui_daily_setup(ui)});
}

static bool is_practice(const struct ui *ui)
{
    const struct setup setup = ui_daily_setup(ui);
    return session_would_be_practice(&ui->session, ui_mode(ui), &setup);
}

/* Of the day on view. Its score is 0 if there is none. */
static struct run_record own_best(const struct ui *ui)
{
    struct run_record best;
    (void)own_best_find(&ui->profile, days_table(ui), 0, &best);
    return best;
}

/* The day can change while the page is open. */
static void tick_daily(struct ui *ui)
{
    par_ask(&ui->par, ui_mode(ui), ui_daily_setup(ui).rules, ui_daily_day(ui));
    page_tick_sky(ui);
}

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
    tick_daily(ui);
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
    menu_add(menu, ROW_PLAY, is_practice(ui) ? "Practise this day" : "Play today's run", NULL);
    if (own_best(ui).entry.replay != 0)
        menu_add(menu, ROW_COPY, "Copy your best result", NULL);
    menu_add(menu, ROW_TABLES, "Daily scores", NULL);
    menu_add(menu, ROW_GUIDE, "How to play", NULL);
    menu_add(menu, ROW_ALL_GAMES, "All games", NULL);
    menu_add(menu, ROW_EXIT, "Exit", NULL);
}

static void copy_best(struct ui *ui)
{
    struct play *play = calloc(1, sizeof *play);
    if (!play)
        return;
    const struct run_record best = own_best(ui);
    const struct replay_path path = replay_store_find(&ui->profile, &best);
    struct problem why = {""};
    if (replay_load(play, path.text, ui->launch.modes, REPLAY_WHOLE, &why))
        page_share(ui, play, &ui->par);
    else
        problems_add(&ui->notices.incoming, path.text, 0, "%s", why.text);
    play_destroy(play);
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
    else if (id == ROW_COPY)
        copy_best(ui);
    else if (id == ROW_TABLES)
        page_show_table(ui, days_table(ui));
    else if (id == ROW_GUIDE)
        ui_show_guide(ui, NULL);
    else
        page_go(ui, &title_page);
}

/* A public arcade does not know its visitor's time zone, so it tells only how long there is to wait. */
static void draw_next_day(const struct ui *ui, struct canvas *canvas, int32_t row)
{
    const time_t opens = day_end(ui->profile.world_day);
    const int64_t minutes = (opens - ui->clock + 59) / 60;
    char line[64];
    char at[16] = "";
    if (!profile_is_public(&ui->profile))
        snprintf(at, sizeof at, " at %s,", time_of_day(opens).text);
    snprintf(line, sizeof line, "New daily%s in %d h %02d min", at, (int)(minutes / 60), (int)(minutes % 60));
    caption_draw(canvas, row, INK_SILVER, line);
}

/* Returns the row after it. */
static int32_t draw_top(const struct ui *ui, struct canvas *canvas, bool wide)
{
    const struct mode *mode = ui_mode(ui);
    const int32_t day = ui_daily_day(ui);
    char line[96];
    int32_t row = max_of(0, canvas->rows - AIRY_ROWS) / 4;
    if (canvas->rows >= ROOMY_ROWS)
        row +=
            heading_draw(canvas, row, canvas->rows / 5, mode->ink, "Daily run") + (canvas->rows >= AIRY_ROWS);
    snprintf(line, sizeof line, "%s daily · %s%s", mode->title, date_from_day(day).text,
             wide ? " · the same run for everyone" : "");
    caption_draw(canvas, row++, INK_WHITE, line);
    if (!is_practice(ui)) {
        daily_streak_draw(canvas, row++, &ui->profile, mode);
        draw_next_day(ui, canvas, row++);
    } else {
        caption_draw(canvas, row++, INK_SILVER, "Practice: nothing is saved");
    }
    if (!wide)
        daily_marks_line_draw(canvas, row++, &ui->par, own_best(ui).entry.score);
    return row + (canvas->rows >= AIRY_ROWS);
}

static void draw_daily(struct ui *ui, struct canvas *canvas)
{
    const bool wide = canvas->columns >= 2 * COLUMN_WIDTH;
    const int32_t table_width = !wide                                            ? 0
                                : canvas->columns > COLUMN_WIDTH + WIDE_RUN_LIST ? WIDE_RUN_LIST
                                                                                 : COLUMN_WIDTH;
    page_draw_sky(ui, canvas);
    const int32_t row = draw_top(ui, canvas, wide), rows = min_of(BODY_ROWS, canvas->rows - 1 - row);
    const int32_t left = (canvas->columns - COLUMN_WIDTH - table_width) / 2, right = left + COLUMN_WIDTH;
    daily_twists_draw(canvas, (struct rect){left, row, COLUMN_WIDTH, TWISTS_ROWS}, ui_mode(ui),
                      ui_daily_setup(ui).rules, ui_daily_day(ui));
    page_draw_menu_in(ui, canvas, (struct rect){left, row + TWISTS_ROWS, COLUMN_WIDTH, rows - TWISTS_ROWS},
                      NULL);
    if (wide) {
        const struct run_list list = far_view_list(ui, days_table(ui));
        daily_marks_draw(canvas, (struct rect){right, row, table_width, MARKS_ROWS}, &ui->par,
                         own_best(ui).entry.score);
        run_list_draw(&list, canvas, (struct rect){right, row + MARKS_ROWS, table_width, rows - MARKS_ROWS},
                      far_view_title(ui->far, "THE DAY'S BEST").text);
    }
    page_draw_exit_footer(ui, canvas);
}

const struct page daily_page = {
    .open = open_daily,
    .draw = draw_daily,
    .tick = tick_daily,
    .fill = fill_daily,
    .choose = choose_in_daily,
    .escape = page_escape_to_exit,
};
