#include "store/scores.h"

#include "util/cell.h"
#include "util/json.h"
#include "util/variant_json.h"

#include <inttypes.h>
#include <string.h>
#include <unistd.h>

struct difficulty_text {
    char text[48];
};

static struct difficulty_text difficulty_of(struct table_id id, const struct mode *mode)
{
    struct difficulty_text out;
    char rules[24] = "";
    if (id.rules != mode->rules_version)
        snprintf(rules, sizeof rules, "-rules%" PRId32, id.rules);
    snprintf(out.text, sizeof out.text, "%s%s%s", id.day != 0 ? "daily-" : difficulty_name(id.difficulty),
             id.day != 0 ? date_from_day(id.day).text : "", rules);
    return out;
}

static int32_t names_width(const struct score_entry *entry)
{
    const int32_t partner = name_width(&entry->partner);
    return name_width(&entry->name) + (partner > 0 ? partner + (int32_t)strlen(NAMES_JOINED_BY) : 0);
}

static void print_aligned(const struct mode *mode, const struct score_table *table, FILE *out)
{
    const bool has_ships = variants_exist(mode_variants(mode, table->id.rules));
    int32_t width = NAME_COLUMNS;
    for (size_t i = 0; i < table->count; i++)
        width = max_of(width, names_width(&table->entries[i]));
    fprintf(out, "%s, %s", mode->title, difficulty_of(table->id, mode).text);
    if (table->id.players > 1)
        fprintf(out, ", %" PRId32 " players", table->id.players);
    fprintf(out, "\n%2s  %-*s  %10s  %8s  %-10s  %s\n", "", width, "Name", "Score", "Time", "Date",
            has_ships ? "Heat  Ship               Reached" : "Reached");
    for (size_t i = 0; i < table->count; i++) {
        const struct score_entry *entry = &table->entries[i];
        const struct entry_text reached = entry_reached(entry, mode);
        fprintf(out, "%2zu  %s%*s  %10" PRId32 "  %8s  %s", i + 1, entry_names(entry).text,
                width - names_width(entry), "", entry->score, duration_format(entry->ticks_played).text,
                entry->date.text);
        if (has_ships)
            fprintf(out, "  %4" PRId32 "  %-17s", entry->heat,
                    entry_ships(entry, table->id, mode, NAME_COLUMNS).text);
        fprintf(out, "%s%s", reached.text[0] != '\0' ? "  " : "", reached.text);
        if (entry_caveat(entry)[0] != '\0')
            fprintf(out, "  %s", entry_caveat(entry));
        fputc('\n', out);
    }
}

static void print_rows(const struct mode *mode, const struct score_table *table, FILE *out)
{
    for (size_t i = 0; i < table->count; i++) {
        const struct score_entry *entry = &table->entries[i];
        const struct entry_text names = entry_names(entry);
        fprintf(out, "%s\t%s\t%" PRId32 "\t%zu\t%s%s\t%" PRId32 "\t%" PRIu32 "\t%s\n", mode->id,
                difficulty_of(table->id, mode).text, table->id.players, i + 1, cell_guard(names.text),
                names.text, entry->score, entry->ticks_played / TICKS_PER_SECOND, entry->date.text);
    }
}

void scores_print(const struct scores *scores, const struct mode *only, enum scores_layout layout, FILE *out)
{
    bool any = false;
    if (layout == SCORES_TAB_SEPARATED)
        fputs("mode\tdifficulty\tplayers\trank\tname\tscore\tseconds\tdate\n", out);
    for (const struct score_table *table = scores->tables; table < scores->tables + scores->count; table++) {
        const struct mode *mode = scores->modes.list[table->id.mode];
        if (only && mode != only)
            continue;
        if (layout == SCORES_TAB_SEPARATED) {
            print_rows(mode, table, out);
        } else {
            fputs(any ? "\n" : "", out);
            print_aligned(mode, table, out);
        }
        any = true;
    }
    if (!any && layout == SCORES_ALIGNED)
        fputs("No scores yet.\n", out);
}

static void print_string(const char *before, const char *text, FILE *out)
{
    fputs(before, out);
    if (text)
        json_print_string(text, out);
    else
        fputs("null", out);
}

static void print_object(const struct mode *mode, const struct score_table *table, size_t index,
                         const struct paths *paths, FILE *out)
{
    const struct score_entry *entry = &table->entries[index];
    const struct replay_path replay = paths_replay(paths, mode->id, entry->replay);
    fprintf(out, "{\"mode\":\"%s\",\"difficulty\":\"%s\",\"players\":%" PRId32, mode->id,
            difficulty_name(table->id.difficulty), table->id.players);
    print_string(",\"daily\":", table->id.day != 0 ? date_from_day(table->id.day).text : NULL, out);
    fprintf(out, ",\"rank\":%zu", index + 1);
    print_string(",\"name\":", entry->name.text, out);
    print_string(",\"partner\":", entry->partner.text[0] != '\0' ? entry->partner.text : NULL, out);
    fprintf(out, ",\"score\":%" PRId32 ",\"ticks\":%" PRIu32 ",\"seconds\":%" PRIu32 ",\"date\":\"%s\"",
            entry->score, entry->ticks_played, entry->ticks_played / TICKS_PER_SECOND, entry->date.text);
    if (entry->level > 0)
        fprintf(out, ",\"level\":%" PRId32, entry->level);
    else
        fputs(",\"level\":null", out);
    print_string(",\"outcome\":", entry->outcome != OUTCOME_UNKNOWN ? outcome_name(entry->outcome) : NULL,
                 out);
    fprintf(out, ",\"run\":\"%" PRIu64 "\"", entry->run);
    print_string(",\"replay\":", access(replay.text, F_OK) == 0 ? replay.text : NULL, out);
    fprintf(out, ",\"rules\":%" PRId32, table->id.rules);
    variant_print_json(mode_variants(mode, table->id.rules), table->id.players, entry->ships, entry->heat,
                       out);
    fprintf(out, ",\"guest\":%s,\"sent\":%s}", entry->guests != 0 ? "true" : "false",
            entry->sent ? "true" : "false");
}

void scores_print_json(const struct scores *scores, const struct mode *only, const struct paths *paths,
                       FILE *out)
{
    bool any = false;
    fputc('[', out);
    for (const struct score_table *table = scores->tables; table < scores->tables + scores->count; table++) {
        const struct mode *mode = scores->modes.list[table->id.mode];
        for (size_t i = 0; i < table->count && (!only || mode == only); i++, any = true) {
            fputs(any ? ",\n" : "\n", out);
            print_object(mode, table, i, paths, out);
        }
    }
    fputs(any ? "\n]\n" : "]\n", out);
}
