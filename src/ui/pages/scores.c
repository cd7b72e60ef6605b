/* The score tables and the recent runs. Any row of either leads to its replay, to watch or to race. */
#include "input/layout.h"
#include "profile/replay_store.h"
#include "ui/far_view.h"
#include "ui/pages/viewer.h"
#include "ui/racing.h"
#include "ui/runs.h"
#include "ui/widgets/medal_view.h"
#include "ui/widgets/run_list.h"

enum { ROW_GAME, ROW_DIFFICULTY, ROW_PLAYERS, ROW_DAY, ROW_RULES, ROW_WHERE, ROW_RECENT, ROW_FIRST_RUN };
enum {
    SHELF_AT = 37,
    SHELF_ROWS = 4,
    CHOICES_WIDTH = 34,
    TALLEST_HEADING = 8,
    PAIRS_RUN_LIST = 76,
    MACHINE_WIDTH = 14
};

struct scores_view {
    struct table_id table;
    bool is_far;
};

static struct table_id *table_on_view(const struct ui *ui)
{
    return &((struct scores_view *)page_state(ui))->table;
}

static bool *is_far(const struct ui *ui)
{
    return &((struct scores_view *)page_state(ui))->is_far;
}

static const struct scores *scores_on_view(const struct ui *ui)
{
    return *is_far(ui) ? &ui->far->scores : &ui->profile.scores;
}

/* The menu draws its own rows, and scrolls. The runs are written over theirs. */
static void draw_runs_over(struct ui *ui, struct canvas *canvas, const struct run_list *list,
                           const struct menu *menu)
{
    const struct menu_cursor *cursor = &page_top(ui)->cursor;
    for (size_t i = 0; i < menu->count; i++) {
        const int32_t index = menu->rows[i].id - ROW_FIRST_RUN,
                      row = cursor->area.y + cursor->lines[i] - cursor->scroll;
        const struct rect line = {cursor->area.x + RUN_LIST_INDENT, row,
                                  cursor->area.width - RUN_LIST_INDENT - (canvas->columns >= WIDE_RUN_LIST),
                                  1};
        if (index < 0 || index >= list->count || !rect_contains(cursor->area, line.x, row))
            continue;
        const bool selected = menu_selected(menu, cursor) == &menu->rows[i];
        canvas_erase(canvas, (struct rect){cursor->area.x, row, cursor->area.width, 1},
                     selected && look_is_rich(canvas->look) ? INK_INDIGO : INK_BLACK);
        if (selected)
            canvas_glyph(canvas, cursor->area.x + 1, row, U'►', INK_YELLOW, INK_NONE);
        run_list_draw_row(list, canvas,
                          list->recent ? (struct rect){line.x + 1, row, line.width - 1, 1} : line, index);
        if (index == 0 && i > 0 && cursor->lines[i] > cursor->lines[i - 1] + 1 && row > cursor->area.y)
            run_list_draw_heads(list, canvas,
                                (struct rect){line.x + list->recent, row - 1, line.width - list->recent, 1});
    }
}

static struct rect draw_list_menu(struct ui *ui, struct canvas *canvas, const struct run_list *list,
                                  const char *title)
{
    struct menu menu;
    struct menu_cursor *cursor = &page_top(ui)->cursor;
    page_fill(ui, &menu);
    /* As high as a full list needs, so that the choices above it stay where they are. */
    const int32_t full = (int32_t)menu.count - list->count + (list->recent ? RECENT_RUNS : TABLE_SIZE) + 4;
    const int32_t width =
        canvas->columns < WIDE_RUN_LIST ? canvas->columns : min_of(canvas->columns, PAIRS_RUN_LIST);
    struct rect box = {(canvas->columns - width) / 2, 0, width, min_of(full, canvas->rows - 1)};
    const int32_t spare = canvas->rows - 1 - box.height, heading = min_of(spare, TALLEST_HEADING);
    box.y = (spare - heading) / 2;
    if (heading >= 3)
        box.y += heading_draw(canvas, box.y, heading, INK_YELLOW, title);
    panel_draw(canvas, box, INK_STEEL, title);

    const struct rect inside = {box.x + 1, box.y + 1, box.width - 2, box.height - 2};
    const bool scrolls = (int32_t)menu.count > inside.height;
    menu_draw(&menu, cursor, canvas,
              (struct rect){inside.x, inside.y, scrolls ? inside.width : CHOICES_WIDTH, inside.height});
    cursor->area = inside;
    draw_runs_over(ui, canvas, list, &menu);
    if (list->count == 0)
        caption_draw(canvas, box.y + box.height * 2 / 3, INK_ASH,
                     list->recent ? "No runs yet" : "No scores yet");
    const char *help = menu_selected(&menu, cursor)->help;
    footer_draw(canvas, help ? help : "Arrows choose · Esc goes back", "");
    return box;
}

static void watch_run(struct ui *ui, const struct run_list *list, int32_t id)
{
    const struct run_record *record = &list->records[id - ROW_FIRST_RUN];
    const struct replay_path path = replay_store_find(&ui->profile, record);
    if (list->is_far && record->entry.replay != 0)
        far_view_open(ui, *record, false);
    else if (path.text[0] != '\0')
        viewer_open_file(ui, path.text);
    else
        ui_cue(ui, SOUND_REFUSE);
}

/* R on a run's row. */
static bool race_by_key(struct ui *ui, const struct run_list *list, const struct key_event *key)
{
    const int32_t index = page_top(ui)->cursor.selected - ROW_FIRST_RUN;
    if (layout_latin(key) != 'r' || key->stroke != STROKE_PRESS || index < 0 || index >= list->count)
        return false;
    const struct run_record *record = &list->records[index];
    if (list->is_far && record->entry.replay != 0) {
        far_view_open(ui, *record, true);
        return true;
    }
    const struct replay_path path = replay_store_find(&ui->profile, record);
    const bool started = path.text[0] != '\0' && ui_race_file(ui, path.text, &record->entry.name);
    ui_cue(ui, started ? SOUND_MENU_SELECT : SOUND_REFUSE);
    return true;
}

static void add_runs(const struct run_list *list, struct menu *menu)
{
    for (int32_t i = 0; i < list->count; i++) {
        const struct score_entry *entry = &list->records[i].entry;
        const char *help = entry->replay == 0                     ? "This run has no replay."
                           : entry->outcome == OUTCOME_UNFINISHED ? "Unfinished. Enter: Watch · R: Race"
                                                                  : "Enter: Watch the replay · R: Race";
        menu_add(menu, ROW_FIRST_RUN + i, "", help)->apart = i == 0;
    }
}

static const struct page recent_page;

static struct run_list list_on_view(const struct ui *ui)
{
    struct run_list list =
        run_list_of_table(scores_on_view(ui), *table_on_view(ui), ui->session.play.info.id);
    list.is_far = *is_far(ui);
    return list;
}

/* On the game last played, even if that was before this start. */
static void open_scores(struct ui *ui)
{
    struct table_id *view = table_on_view(ui);
    const struct session *session = &ui->session;
    profile_refresh(&ui->profile);
    *is_far(ui) = far_view_has_tables(ui->far);
    if (ui->far)
        far_refresh(ui->far);
    const struct runs *runs = &ui->profile.runs;
    if (session->play.run.mode)
        *view = ui_chosen_table(ui, session->table.mode);
    else
        *view = runs->count > 0 ? runs->list[0].table : ui_chosen_table(ui, 0);
}

static bool has_older_tables(const struct scores *scores, size_t mode)
{
    for (const struct score_table *table = scores->tables; table < scores->tables + scores->count; table++)
        if (table->id.mode == mode && table->id.rules < scores->modes.list[mode]->rules_version)
            return true;
    return false;
}

static void add_rules(struct menu *menu, int32_t rules, int32_t newest)
{
    char value[32];
    snprintf(value, sizeof value, "%d, %s", rules, rules == newest ? "today's" : "earlier");
    menu_row_set_value(menu_add(menu, ROW_RULES, "Rules", "Each version of the rules has its own tables."),
                       value, true);
}

static void fill_scores(const struct ui *ui, struct menu *menu)
{
    const struct table_id *view = table_on_view(ui);
    const struct mode *mode = ui->launch.modes.list[view->mode];
    const struct run_list list = list_on_view(ui);
    static const char help[] = "Left and Right change · Esc goes back";
    menu_row_set_value(menu_add(menu, ROW_GAME, "Game", help), mode->title, true);
    menu_row_set_value(menu_add(menu, ROW_DIFFICULTY, "Difficulty", help),
                       view->day != 0 ? "daily" : difficulty_name(view->difficulty), true);
    if (view->day != 0)
        menu_row_set_value(menu_add(menu, ROW_DAY, "Day", help), date_from_day(view->day).text, true);
    else
        menu_row_set_value(menu_add(menu, ROW_PLAYERS, "Players", mode->max_players > 1 ? help : NULL),
                           view->players == 1 ? "1" : "2", mode->max_players > 1);
    if (view->rules < mode->rules_version || has_older_tables(scores_on_view(ui), view->mode))
        add_rules(menu, view->rules, mode->rules_version);
    if (ui->far)
        menu_row_set_value(menu_add(menu, ROW_WHERE, "Where", help),
                           *is_far(ui) ? far_view_machine(ui->far, MACHINE_WIDTH).text : "this machine",
                           true);
    if (profile_persists(&ui->profile))
        menu_add(menu, ROW_RECENT, "Recent runs", "The last 20 runs, of every game.");
    add_runs(&list, menu);
    menu_add(menu, ROW_BACK, "Back", NULL)->apart = list.count > 0;
}

/* A mode's daily run comes after its difficulties. */
static void step_difficulty(struct ui *ui, int32_t direction)
{
    struct table_id *view = table_on_view(ui);
    const struct mode *mode = ui->launch.modes.list[view->mode];
    const int32_t count = mode_difficulty_count(mode);
    const int32_t next =
        wrap((view->day != 0 ? count : (int32_t)view->difficulty) + direction, count + (mode->daily != NULL));
    const int32_t rules = view->rules;
    *view = next == count ? profile_daily_table(&ui->profile, view->mode, ui->profile.world_day)
                          : (struct table_id){view->mode, (enum difficulty)next, view->players, 0, rules};
    view->rules = rules;
}

/* To the nearest day that way which has a table, or is today. */
static void step_day(struct ui *ui, int32_t direction)
{
    const struct scores *scores = scores_on_view(ui);
    struct table_id *view = table_on_view(ui);
    int32_t nearest = view->day;
    for (size_t i = 0; i <= scores->count; i++) {
        const struct table_id id = i < scores->count
                                       ? scores->tables[i].id
                                       : profile_daily_table(&ui->profile, view->mode, ui->profile.world_day);
        if (id.mode == view->mode && (id.rules == view->rules || i == scores->count) && id.day != 0 &&
            sign_of(id.day - view->day) == direction &&
            (nearest == view->day || sign_of(nearest - id.day) == direction))
            nearest = id.day;
    }
    view->day = nearest;
}

static void choose_in_scores(struct ui *ui, int32_t id, int32_t direction)
{
    struct table_id *view = table_on_view(ui);
    const struct mode_list modes = ui->launch.modes;
    const struct run_list list = list_on_view(ui);
    if (id == ROW_GAME)
        *view = ui_chosen_table(ui, (size_t)wrap((int32_t)view->mode + direction, (int32_t)modes.count));
    else if (id == ROW_DIFFICULTY)
        step_difficulty(ui, direction);
    else if (id == ROW_PLAYERS)
        view->players = wrap(view->players - 1 + direction, modes.list[view->mode]->max_players) + 1;
    else if (id == ROW_DAY)
        step_day(ui, direction);
    else if (id == ROW_RULES)
        view->rules = wrap(view->rules - 1 + direction, modes.list[view->mode]->rules_version) + 1;
    else if (id == ROW_WHERE)
        *is_far(ui) = !*is_far(ui);
    else if (id == ROW_RECENT)
        page_push(ui, &recent_page);
    else
        watch_run(ui, &list, id);
}

static bool scores_key(struct ui *ui, const struct key_event *key)
{
    const struct run_list list = list_on_view(ui);
    return race_by_key(ui, &list, key);
}

static void draw_scores(struct ui *ui, struct canvas *canvas)
{
    struct table_id *view = table_on_view(ui);
    const struct run_list list = list_on_view(ui);
    const struct mode *mode = ui->launch.modes.list[view->mode];
    const medal_set won = achievements_medals(&ui->profile, mode);
    page_draw_sky(ui, canvas);
    const struct rect box = draw_list_menu(ui, canvas, &list, "SCORES");
    if (list.is_far && !ui->far->is_fresh)
        caption_draw(canvas, box.y + box.height - 1, INK_SALMON,
                     far_view_has_tables(ui->far) ? "Offline: a saved copy" : "Offline");
    if (box.width >= WIDE_RUN_LIST && box.height >= TABLE_SIZE + 2 * SHELF_ROWS &&
        profile_persists(&ui->profile))
        medal_shelf_draw(canvas,
                         (struct rect){box.x + SHELF_AT, box.y + 1, box.width - SHELF_AT - 2, SHELF_ROWS},
                         mode, won, won);
}

const struct page scores_page = {
    .state_size = sizeof(struct scores_view),
    .open = open_scores,
    .draw = draw_scores,
    .key = scores_key,
    .fill = fill_scores,
    .choose = choose_in_scores,
};

void page_show_table(struct ui *ui, struct table_id table)
{
    struct scores_view *view = page_push(ui, &scores_page);
    if (view)
        view->table = table;
}

static void open_recent(struct ui *ui)
{
    page_top(ui)->cursor.selected = ROW_FIRST_RUN;
}

static void fill_recent(const struct ui *ui, struct menu *menu)
{
    const struct run_list list = run_list_of_recent(&ui->profile);
    menu_add(menu, ROW_BACK, "Back", NULL);
    add_runs(&list, menu);
}

static void choose_recent(struct ui *ui, int32_t id, int32_t direction)
{
    const struct run_list list = run_list_of_recent(&ui->profile);
    (void)direction;
    watch_run(ui, &list, id);
}

static bool recent_key(struct ui *ui, const struct key_event *key)
{
    const struct run_list list = run_list_of_recent(&ui->profile);
    return race_by_key(ui, &list, key);
}

static void draw_recent(struct ui *ui, struct canvas *canvas)
{
    const struct run_list list = run_list_of_recent(&ui->profile);
    page_draw_sky(ui, canvas);
    draw_list_menu(ui, canvas, &list, "RECENT RUNS");
}

static const struct page recent_page = {.open = open_recent,
                                        .draw = draw_recent,
                                        .key = recent_key,
                                        .fill = fill_recent,
                                        .choose = choose_recent};
