#include "store/scores_format.h"

#include "store/score_line.h"
#include "store/versioned.h"

#include <inttypes.h>
#include <string.h>

static const char format_name[] = "scores", player_section[] = "player";

bool table_id_next(struct table_id *id, struct mode_list modes)
{
    if (++id->players > MAX_PLAYERS) {
        id->players = 1;
        if (++id->difficulty == DIFFICULTY_COUNT) {
            id->difficulty = 0;
            id->mode++;
        }
    }
    return id->mode < modes.count;
}

struct table_name {
    char text[64];
};

static struct table_name table_name(struct table_id id, struct mode_list modes)
{
    struct table_name name;
    snprintf(name.text, sizeof name.text, "%s.%s.%" PRId32, modes.list[id.mode]->id,
             difficulty_name(id.difficulty), id.players);
    return name;
}

static bool find_table(struct table_id *id, const char *section, struct mode_list modes)
{
    for (*id = (struct table_id){0}; table_id_next(id, modes);)
        if (strcmp(section, table_name(*id, modes).text) == 0)
            return true;
    return false;
}

static void take_entry(struct versioned_reader *reader, struct score_table *table)
{
    struct score_entry entry;
    const bool named = strcmp(reader->line.name, "entry") == 0;
    const char *fault = named ? score_line_parse(&entry, reader->line.value) : "expected entry";
    if (fault)
        versioned_fail(reader, "%s", fault);
    else if (table->count == TABLE_SIZE)
        versioned_fail(reader, "a table has more than %d entries", TABLE_SIZE);
    else if (score_table_find(table, entry.run) > 0)
        versioned_fail(reader, "a run has two entries");
    else
        score_table_put(table, &entry);
}

bool scores_parse(struct scores *scores, struct bytes bytes, struct problems *problems)
{
    struct versioned_reader reader;
    const struct ini_line *line = &reader.line;
    struct table_id id = {0};
    bool in_table = false;
    versioned_open(&reader, bytes, format_name, scores->path, problems);
    while (versioned_next(&reader)) {
        if (line->kind == LINE_SECTION)
            in_table = find_table(&id, line->section, scores->modes);
        if (line->kind != LINE_PAIR)
            continue;
        if (in_table)
            take_entry(&reader, &scores->tables[id.mode][id.difficulty][id.players - 1]);
        else if (strcmp(line->section, player_section) == 0 && strcmp(line->name, "last_name") == 0)
            scores->last_name = score_line_parse_name(line->value);
        else if (strcmp(line->section, player_section) == 0)
            versioned_fail(&reader, "expected last_name");
    }
    return versioned_close(&reader);
}

static bool copy_unknown_sections(struct bytes old, struct mode_list modes, FILE *out)
{
    struct problems none = {.count = 0};
    struct versioned_reader reader;
    const struct ini_line *line = &reader.line;
    struct table_id id;
    bool unknown = false;
    versioned_open(&reader, old, format_name, NULL, &none);
    while (versioned_next(&reader)) {
        if (line->kind == LINE_SECTION)
            unknown = strcmp(line->section, player_section) != 0 && !find_table(&id, line->section, modes);
        if (!unknown || line->start == line->end)
            continue;
        if (line->kind == LINE_SECTION)
            fputc('\n', out);
        fwrite(reader.document.text.data + line->start, 1, line->end - line->start, out);
        fputc('\n', out);
    }
    return versioned_close(&reader);
}

static void print_table(const struct scores *scores, struct table_id id, FILE *out)
{
    const struct score_table *table = scores_table(scores, id);
    if (table->count > 0)
        fprintf(out, "\n[%s]\n", table_name(id, scores->modes).text);
    for (size_t i = 0; i < table->count; i++) {
        fputs("entry = ", out);
        score_line_print(&table->entries[i], out);
        fputc('\n', out);
    }
}

bool scores_format(const struct scores *scores, struct bytes old, struct bytes *out)
{
    struct versioned_writer writer;
    bool whole = versioned_begin(&writer, format_name);
    if (whole) {
        fprintf(writer.out, "\n[%s]\nlast_name = ", player_section);
        score_line_print_name(&scores->last_name, writer.out);
        fputc('\n', writer.out);
        for (struct table_id id = {0}; table_id_next(&id, scores->modes);)
            print_table(scores, id, writer.out);
        const bool copied = old.size == 0 || copy_unknown_sections(old, scores->modes, writer.out);
        whole = versioned_finish(&writer) && copied;
    }
    *out = writer.bytes;
    return whole;
}
