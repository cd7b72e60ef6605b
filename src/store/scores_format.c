/* The scores file as text. Each table is a section, [MODE.DIFFICULTY.PLAYERS], of `entry` lines. */
#include "store/scores.h"

#include "store/score_line.h"
#include "store/versioned.h"

#include <inttypes.h>
#include <string.h>

static const struct format format = {"scores", 1};
static const char player_section[] = "player";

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
    for (id->mode = 0; id->mode < modes.count; id->mode++)
        for (id->difficulty = 0; id->difficulty < DIFFICULTY_COUNT; id->difficulty++)
            for (id->players = 1; id->players <= MAX_PLAYERS; id->players++)
                if (strcmp(section, table_name(*id, modes).text) == 0)
                    return true;
    return false;
}

static void take_entry(struct versioned_reader *reader, struct scores *scores, struct table_id id)
{
    const struct score_table *table = scores_table(scores, id);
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
        scores_put(scores, id, &entry);
}

bool scores_parse(struct scores *scores, struct bytes bytes, struct problems *problems)
{
    struct versioned_reader reader;
    const struct ini_line *line = &reader.line;
    struct table_id id = {0};
    bool in_table = false;
    versioned_open(&reader, bytes, format, scores->path, problems);
    while (versioned_next(&reader)) {
        if (line->kind == LINE_SECTION)
            in_table = find_table(&id, line->section, scores->modes);
        if (line->kind != LINE_PAIR)
            continue;
        if (in_table)
            take_entry(&reader, scores, id);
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
    versioned_open(&reader, old, format, NULL, &none);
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

bool scores_format(const struct scores *scores, struct bytes old, FILE *out)
{
    versioned_print_start(format, out);
    fprintf(out, "\n[%s]\nlast_name = ", player_section);
    score_line_print_name(&scores->last_name, out);
    fputc('\n', out);
    for (const struct score_table *table = scores->tables; table < scores->tables + scores->count; table++) {
        fprintf(out, "\n[%s]\n", table_name(table->id, scores->modes).text);
        for (size_t i = 0; i < table->count; i++) {
            fputs("entry = ", out);
            score_line_print(&table->entries[i], out);
            fputc('\n', out);
        }
    }
    const bool copied = old.size == 0 || copy_unknown_sections(old, scores->modes, out);
    fputs(VERSIONED_END, out);
    return copied;
}
