/* The score tables and the recent runs. Any row of either leads to its replay. */
#include "ui/page.h"
#include "ui/widgets/medal_view.h"
#include "ui/widgets/run_list.h"

enum { ROW_GAME, ROW_DIFFICULTY, ROW_PLAYERS, ROW_DAY, ROW_RECENT };
enum { SHELF_AT = 37, SHELF_ROWS = 4 };

/* On the game last played, even if that was before this start. */
static void open_scores(struct ui *ui)
{
    const struct session *session = &ui->session;
    profile_refresh(&ui->profile);
    const struct runs *runs = &ui->profile.runs;
    if (session->play.run.mode)
        ui->score_view = ui->choices[session->table.mode];
    else
        ui->score_view = runs->count > 0 ? runs->list[0].table : ui->choices[0];
}

static void fill_scores(const struct ui *ui, struct menu *menu)
{
    const struct table_id view = ui->score_view;
    const struct mode *mode = ui->launch.modes.list[view.mode];
    const struct run_list list = run_list_of_table(&ui->profile, view);
    static const char help[] = "Left and Right change · Esc goes back";
    menu_row_set_value(menu_add(menu, ROW_GAME, "Game", help), mode->title, true);
    menu_row_set_value(menu_add(menu, ROW_DIFFICULTY, "Difficulty", help),
                       view.day != 0 ? "daily" : difficulty_name(view.difficulty), true);
    if (view.day != 0)
        menu_row_set_value(menu_add(menu, ROW_DAY, "Day", help), date_from_day(view.day).text, true);
    else
        menu_row_set_value(menu_add(menu, ROW_PLAYERS, "Players", mode->max_players > 1 ? help : NULL),
                           view.players == 1 ? "1" : "2", mode->max_players > 1);
    if (!ui->profile.is_guest)
        menu_add(menu, ROW_RECENT, "Recent runs", "The last 20 runs, of every game.");
    run_list_fill(&list, menu);
    menu_add(menu, ROW_BACK, "Back", NULL)->apart = list.count > 0;
}

/* A mode's daily run comes after its difficulties. */
static void step_difficulty(struct ui *ui, int32_t direction)
{
    struct table_id *view = &ui->score_view;
    const struct mode *mode = ui->launch.modes.list[view->mode];
    const int32_t count = mode_difficulty_count(mode);
    const int32_t next =
        wrap((view->day != 0 ? count : (int32_t)view->difficulty) + direction, count + (mode->daily != NULL));
    *view = next == count ? daily_table(view->mode, ui->profile.world_day)
                          : (struct table_id){view->mode, (enum difficulty)next, view->players, 0};
}

/* To the nearest day that way which has a table, or is today. */
static void step_day(struct ui *ui, int32_t direction)
{
    const struct scores *scores = &ui->profile.scores;
    struct table_id *view = &ui->score_view;
    int32_t nearest = view->day;
    for (size_t i = 0; i <= scores->count; i++) {
        const struct table_id id =
            i < scores->count ? scores->tables[i].id : daily_table(view->mode, ui->profile.world_day);
        if (id.mode == view->mode && id.day != 0 && sign_of(id.day - view->day) == direction &&
            (nearest == view->day || sign_of(nearest - id.day) == direction))
            nearest = id.day;
    }
    view->day = nearest;
}

static void choose_in_scores(struct ui *ui, int32_t id, int32_t direction)
{
    struct table_id *view = &ui->score_view;
    const struct mode_list modes = ui->launch.modes;
    const struct run_list list = run_list_of_table(&ui->profile, *view);
    if (id == ROW_GAME)
        *view = ui->choices[wrap((int32_t)view->mode + direction, (int32_t)modes.count)];
    else if (id == ROW_DIFFICULTY)
        step_difficulty(ui, direction);
    else if (id == ROW_PLAYERS)
        view->players = wrap(view->players - 1 + direction, modes.list[view->mode]->max_players) + 1;
    else if (id == ROW_DAY)
        step_day(ui, direction);
    else if (id == ROW_RECENT)
        page_push(ui, &recent_page);
    else
        run_list_watch(ui, &list, id);
}

static void draw_scores(struct ui *ui, struct canvas *canvas)
{
    const struct run_list list = run_list_of_table(&ui->profile, ui->score_view);
    const struct mode *mode = ui->launch.modes.list[ui->score_view.mode];
    const medal_set won = achievements_medals(&ui->profile, mode);
    page_draw_sky(ui, canvas);
    const struct rect box = run_list_draw_menu(ui, canvas, &list, "SCORES");
    if (box.width >= WIDE_RUN_LIST && box.height >= TABLE_SIZE + 2 * SHELF_ROWS && !ui->profile.is_guest)
        medal_shelf_draw(canvas,
                         (struct rect){box.x + SHELF_AT, box.y + 1, box.width - SHELF_AT - 2, SHELF_ROWS},
                         mode, won, won);
}

const struct page scores_page = {
    .open = open_scores, .draw = draw_scores, .fill = fill_scores, .choose = choose_in_scores};

static void open_recent(struct ui *ui)
{
    page_top(ui)->cursor.selected = ROW_FIRST_RUN;
}

static void fill_recent(const struct ui *ui, struct menu *menu)
{
    const struct run_list list = run_list_of_recent(&ui->profile);
    menu_add(menu, ROW_BACK, "Back", NULL);
    run_list_fill(&list, menu);
}

static void choose_recent(struct ui *ui, int32_t id, int32_t direction)
{
    const struct run_list list = run_list_of_recent(&ui->profile);
    (void)direction;
    run_list_watch(ui, &list, id);
}

static void draw_recent(struct ui *ui, struct canvas *canvas)
{
    const struct run_list list = run_list_of_recent(&ui->profile);
    page_draw_sky(ui, canvas);
    run_list_draw_menu(ui, canvas, &list, "RECENT RUNS");
}

const struct page recent_page = {
    .open = open_recent, .draw = draw_recent, .fill = fill_recent, .choose = choose_recent};
