#include "store/scores.h"

#include <inttypes.h>

static void print_aligned(const struct mode *mode, struct table_id id, const struct score_table *table,
                          FILE *out)
{
    fprintf(out, "%s, %s", mode->title, difficulty_name(id.difficulty));
    if (id.players > 1)
        fprintf(out, ", %" PRId32 " players", id.players);
    fprintf(out, "\n%2s  %-*s  %10s  %8s  %s\n", "", NAME_COLUMNS, "Name", "Score", "Time", "Date");
    for (size_t i = 0; i < table->count; i++) {
        const struct score_entry *entry = &table->entries[i];
        fprintf(out, "%2zu  %s%*s  %10" PRId32 "  %8s  %s\n", i + 1, entry->name.text,
                max_of(0, NAME_COLUMNS - name_width(&entry->name)), "", entry->score,
                duration_format(entry->ticks_played).text, entry->date.text);
    }
}

static void print_rows(const struct mode *mode, struct table_id id, const struct score_table *table,
                       FILE *out)
{
    for (size_t i = 0; i < table->count; i++) {
        const struct score_entry *entry = &table->entries[i];
        fprintf(out, "%s\t%s\t%" PRId32 "\t%zu\t%s\t%" PRId32 "\t%" PRIu32 "\t%s\n", mode->id,
                difficulty_name(id.difficulty), id.players, i + 1, entry->name.text, entry->score,
                entry->ticks_played / TICKS_PER_SECOND, entry->date.text);
    }
}

void scores_print(const struct scores *scores, const struct mode *only, enum scores_layout layout, FILE *out)
{
    bool any = false;
    if (layout == SCORES_TAB_SEPARATED)
        fputs("mode\tdifficulty\tplayers\trank\tname\tscore\tseconds\tdate\n", out);
    for (const struct score_table *table = scores->tables; table < scores->tables + scores->count; table++) {
        const struct table_id id = table->id;
        const struct mode *mode = scores->modes.list[id.mode];
        if (only && mode != only)
            continue;
        if (layout == SCORES_TAB_SEPARATED) {
            print_rows(mode, id, table, out);
        } else {
            fputs(any ? "\n" : "", out);
            print_aligned(mode, id, table, out);
        }
        any = true;
    }
    if (!any && layout == SCORES_ALIGNED)
        fputs("No scores yet.\n", out);
}
