#include "ui/widgets/run_list.h"

#include "profile/recording.h"
#include "ui/page.h"
#include "ui/pages/viewer.h"

enum { PLACE_WIDTH = 3, POINTS_WIDTH = 10, REACHED_WIDTH = 10, TIME_WIDTH = 7, DATE_WIDTH = 12 };
enum { MARKER_WIDTH = 2, CHOICES_WIDTH = 34, TALLEST_HEADING = 8, PAIRS_RUN_LIST = 76 };

struct run_list run_list_of_table(const struct profile *profile, struct table_id id)
{
    const struct score_table *table = scores_table(&profile->scores, id);
    struct run_list list = {.count = (int32_t)table->count};
    for (size_t i = 0; i < table->count; i++)
        list.records[i] = (struct run_record){id, table->entries[i]};
    return list;
}

struct run_list run_list_of_recent(const struct profile *profile)
{
    struct run_list list = {.recent = true};
    for (size_t i = 0; i < profile->runs.count && list.count < RECENT_RUNS; i++)
        if (profile->runs.list[i].entry.outcome != OUTCOME_CONTINUED)
            list.records[list.count++] = profile->runs.list[i];
    return list;
}

struct columns {
    const char *place, *name, *points, *reached, *time, *date;
};

static void draw_columns(struct canvas *canvas, struct rect line, enum ink ink, struct columns columns)
{
    const bool wide = line.width >= WIDE_RUN_LIST - 2 * (MARKER_WIDTH + 1);
    char figures[96];
    const int length =
        snprintf(figures, sizeof figures, "%*s  %-*.*s%*s%*s", POINTS_WIDTH - 2, columns.points,
                 REACHED_WIDTH - 1, REACHED_WIDTH - 1, columns.reached, wide * TIME_WIDTH,
                 wide ? columns.time : "", wide * DATE_WIDTH, wide ? columns.date : "");
    const int32_t name_at = line.x + (columns.place ? PLACE_WIDTH : 0),
                  figures_at = line.x + line.width - length;
    if (columns.place)
        text_draw(canvas, name_at - 1 - text_width(columns.place), line.y, ink, INK_NONE, columns.place);
    canvas_clip(canvas, cells_to_pixels((struct rect){name_at, line.y, figures_at - name_at, 1}));
    text_draw(canvas, name_at, line.y, ink, INK_NONE, columns.name);
    canvas_unclip(canvas);
    text_draw(canvas, figures_at, line.y, ink, INK_NONE, figures);
}

static void draw_heads(struct canvas *canvas, struct rect line, const struct run_list *list)
{
    draw_columns(canvas, line, INK_STEEL,
                 (struct columns){list->recent ? NULL : "", list->recent ? "GAME" : "NAME", "POINTS",
                                  "REACHED", "TIME", "DATE"});
}

static void draw_run(const struct ui *ui, struct canvas *canvas, struct rect line,
                     const struct run_list *list, int32_t index)
{
    static const enum ink podium[] = {INK_YELLOW, INK_WHITE, INK_SAND};
    const struct run_record *record = &list->records[index];
    const struct mode *mode = ui->launch.modes.list[record->table.mode];
    struct entry_text name = entry_names(&record->entry);
    char place[12], points[12];
    snprintf(place, sizeof place, "%d", index + 1);
    snprintf(points, sizeof points, "%d", record->entry.score);
    if (list->recent)
        snprintf(name.text, sizeof name.text, "%s%s %s", mode->title, record->table.players > 1 ? " 2P" : "",
                 record->table.day != 0 ? "daily" : difficulty_name(record->table.difficulty));
    const enum ink ink = list->recent                                    ? mode->ink
                         : record->entry.run == ui->session.play.info.id ? INK_LIME
                         : index < (int32_t)COUNT_OF(podium)             ? podium[index]
                                                                         : INK_SILVER;
    draw_columns(canvas, line, ink,
                 (struct columns){list->recent ? NULL : place, name.text, points,
                                  entry_reached(&record->entry, mode).text,
                                  duration_format(record->entry.ticks_played).text, record->entry.date.text});
}

void run_list_draw(const struct ui *ui, struct canvas *canvas, const struct run_list *list, struct rect box,
                   const char *title)
{
    struct rect line = {box.x + 2, box.y + 1, box.width - 4, 1};
    panel_draw(canvas, box, INK_STEEL, title);
    if (list->count == 0)
        text_centre(canvas, box.x + box.width / 2, box.y + box.height / 2, INK_ASH, INK_BLACK,
                    "No scores yet");
    else
        draw_heads(canvas, line, list);
    for (int32_t i = 0; i < list->count && ++line.y < box.y + box.height - 1; i++)
        draw_run(ui, canvas, line, list, i);
}

void run_list_fill(const struct run_list *list, struct menu *menu)
{
    for (int32_t i = 0; i < list->count; i++) {
        const struct score_entry *entry = &list->records[i].entry;
        const char *help = entry->replay == 0                     ? "This run has no replay."
                           : entry->outcome == OUTCOME_UNFINISHED ? "Unfinished. Enter watches it so far."
                                                                  : "Enter watches the replay.";
        menu_add(menu, ROW_FIRST_RUN + i, "", help)->apart = i == 0;
    }
}

/* The menu draws its own rows, and scrolls. The runs are written over theirs. */
static void draw_runs_over(struct ui *ui, struct canvas *canvas, const struct run_list *list,
                           const struct menu *menu)
{
    const struct menu_cursor *cursor = &page_top(ui)->cursor;
    for (size_t i = 0; i < menu->count; i++) {
        const int32_t index = menu->rows[i].id - ROW_FIRST_RUN,
                      row = cursor->area.y + cursor->lines[i] - cursor->scroll;
        const struct rect line = {cursor->area.x + MARKER_WIDTH, row,
                                  cursor->area.width - MARKER_WIDTH - (canvas->columns >= WIDE_RUN_LIST), 1};
        if (index < 0 || index >= list->count || !rect_contains(cursor->area, line.x, row))
            continue;
        const bool selected = menu_selected(menu, cursor) == &menu->rows[i];
        canvas_erase(canvas, (struct rect){cursor->area.x, row, cursor->area.width, 1},
                     selected && look_is_rich(canvas->look) ? INK_INDIGO : INK_BLACK);
        if (selected)
            canvas_glyph(canvas, cursor->area.x + 1, row, U'►', INK_YELLOW, INK_NONE);
        draw_run(ui, canvas, list->recent ? (struct rect){line.x + 1, row, line.width - 1, 1} : line, list,
                 index);
        if (index == 0 && i > 0 && cursor->lines[i] > cursor->lines[i - 1] + 1 && row > cursor->area.y)
            draw_heads(canvas, (struct rect){line.x + list->recent, row - 1, line.width - list->recent, 1},
                       list);
    }
}

struct rect run_list_draw_menu(struct ui *ui, struct canvas *canvas, const struct run_list *list,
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

void run_list_watch(struct ui *ui, const struct run_list *list, int32_t id)
{
    const struct replay_path path = profile_replay_path(&ui->profile, &list->records[id - ROW_FIRST_RUN]);
    if (path.text[0] != '\0')
        viewer_open_file(ui, path.text);
    else
        ui_cue(ui, SOUND_REFUSE, 0);
}
