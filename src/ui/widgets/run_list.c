#include "ui/widgets/run_list.h"

#include <stdio.h>

enum {
    PLACE_WIDTH = 3,
    POINTS_WIDTH = 10,
    REACHED_WIDTH = 10,
    TIME_WIDTH = 7,
    DATE_WIDTH = 12,
    PAIRED_SHIP_WIDTH = 4
};

struct run_list run_list_of_table(const struct scores *scores, struct table_id id, uint64_t own_run)
{
    const struct score_table *table = scores_table(scores, id);
    struct run_list list = {.modes = scores->modes, .own_run = own_run, .count = (int32_t)table->count};
    for (size_t i = 0; i < table->count; i++)
        list.records[i] = (struct run_record){.table = id, .entry = table->entries[i]};
    return list;
}

struct run_list run_list_of_recent(const struct profile *profile)
{
    struct run_list list = {.modes = profile->modes, .recent = true};
    for (size_t i = 0; i < profile->runs.count && list.count < RECENT_RUNS; i++) {
        const enum outcome outcome = profile->runs.list[i].entry.outcome;
        if (outcome != OUTCOME_CONTINUED && outcome != OUTCOME_PLAYING)
            list.records[list.count++] = profile->runs.list[i];
    }
    return list;
}

const char *run_list_sign(const struct score_entry *entry)
{
    return entry->guests != 0 ? "*" : entry->sent ? "^" : "";
}

struct columns {
    const char *place, *name, *points, *ship, *reached, *time, *date, *caveat, *sign;
};

/* Everyone flies one ship in a daily run. */
static bool shows_ships(const struct run_list *list)
{
    const struct table_id table = list->records[0].table;
    return !list->recent && table.day == 0 &&
           variants_exist(mode_variants(list->modes.list[table.mode], table.rules));
}

/* A ship takes the place of the time, or in a narrow list of the level reached. */
static void draw_columns(struct canvas *canvas, struct rect line, enum ink ink, struct columns columns)
{
    const bool wide = line.width >= WIDE_RUN_LIST - 2 * (RUN_LIST_INDENT + 1);
    const int32_t reached = REACHED_WIDTH - 1;
    char figures[96];
    if (!wide && columns.ship)
        snprintf(figures, sizeof figures, "%*s %s", POINTS_WIDTH - 2, columns.points, columns.ship);
    else if (!wide)
        snprintf(figures, sizeof figures, "%*s  %-*.*s", POINTS_WIDTH - 2, columns.points, reached, reached,
                 columns.reached);
    else
        snprintf(figures, sizeof figures, "%*s  %s%s%-*.*s%*s%*s", POINTS_WIDTH - 2, columns.points,
                 columns.ship ? columns.ship : "", columns.ship ? "  " : "", reached, reached,
                 columns.reached, columns.ship ? 0 : TIME_WIDTH, columns.ship ? "" : columns.time,
                 DATE_WIDTH - (columns.ship != NULL), columns.date);
    const int32_t length = text_width(figures);
    const int32_t name_at = line.x + (columns.place ? PLACE_WIDTH : 0),
                  figures_at = line.x + line.width - length;
    if (columns.place)
        text_draw(canvas, name_at - 1 - text_width(columns.place), line.y, ink, INK_NONE, columns.place);
    canvas_clip(canvas, cells_to_pixels((struct rect){name_at, line.y, figures_at - name_at, 1}));
    text_draw(canvas, name_at, line.y, ink, INK_NONE, columns.name);
    canvas_unclip(canvas);
    text_draw(canvas, figures_at, line.y, ink, INK_NONE, figures);
    /* Points leave their first cell blank, so a sign always has room. */
    const int32_t caveat_at = min_of(name_at + text_width(columns.name), figures_at);
    if (caveat_at + 1 + text_width(columns.caveat) <= figures_at)
        text_draw(canvas, caveat_at + 1, line.y, INK_ASH, INK_NONE, columns.caveat);
    else
        text_draw(canvas, caveat_at, line.y, INK_ASH, INK_NONE, columns.sign);
}

void run_list_draw_heads(const struct run_list *list, struct canvas *canvas, struct rect line)
{
    draw_columns(canvas, line, INK_STEEL,
                 (struct columns){list->recent ? NULL : "", list->recent ? "GAME" : "NAME", "POINTS",
                                  shows_ships(list) ? "SHIP   HEAT" : NULL, "REACHED", "TIME", "DATE", "",
                                  ""});
}

void run_list_draw_row(const struct run_list *list, struct canvas *canvas, struct rect line, int32_t index)
{
    static const enum ink podium[] = {INK_YELLOW, INK_WHITE, INK_SAND};
    const struct run_record *record = &list->records[index];
    const struct mode *mode = list->modes.list[record->table.mode];
    struct entry_text name = entry_names(&record->entry);
    char place[12], points[12], ship[32];
    snprintf(place, sizeof place, "%d", index + 1);
    snprintf(points, sizeof points, "%d", record->entry.score);
    snprintf(ship, sizeof ship, "%-9.9s%2d",
             entry_ships(&record->entry, record->table, mode, PAIRED_SHIP_WIDTH).text, record->entry.heat);
    if (list->recent)
        snprintf(name.text, sizeof name.text, "%s%s %.30s", mode->title,
                 record->table.players > 1 ? " 2P" : "", table_label(record->table, mode).text);
    const enum ink ink = list->recent                         ? mode->ink
                         : record->entry.run == list->own_run ? INK_LIME
                         : index < (int32_t)COUNT_OF(podium)  ? podium[index]
                                                              : INK_SILVER;
    draw_columns(canvas, line, ink,
                 (struct columns){list->recent ? NULL : place, name.text, points,
                                  shows_ships(list) ? ship : NULL, entry_reached(&record->entry, mode).text,
                                  duration_format(record->entry.ticks_played).text, record->entry.date.text,
                                  list->recent ? "" : entry_caveat(&record->entry),
                                  list->recent ? "" : run_list_sign(&record->entry)});
}

void run_list_draw(const struct run_list *list, struct canvas *canvas, struct rect box, const char *title)
{
    struct rect line = {box.x + 2, box.y + 1, box.width - 4, 1};
    panel_draw(canvas, box, INK_STEEL, title);
    if (list->count == 0)
        text_centre(canvas, box.x + box.width / 2, box.y + box.height / 2, INK_ASH, INK_BLACK,
                    "No scores yet");
    else
        run_list_draw_heads(list, canvas, line);
    for (int32_t i = 0; i < list->count && ++line.y < box.y + box.height - 1; i++)
        run_list_draw_row(list, canvas, line, i);
}
