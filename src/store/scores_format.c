/* The scores file as text. Each table is a section of `entry` lines, each after its `owners` if it has any.
 */
#include "store/scores.h"

#include "base/text.h"
#include "store/score_line.h"
#include "store/versioned.h"

#include <inttypes.h>
#include <string.h>

static const struct format format = {"scores", 3};
static const char file_section[] = "file", player_section[] = "player";

static void take_owners(struct versioned_reader *reader, uint64_t owners[MAX_PLAYERS])
{
    char *rest = reader->line.value;
    const bool sound = owners[0] == 0 &&
                       text_to_unsigned(score_line_next_word(&rest), UINT64_MAX, &owners[0]) &&
                       (*rest == '\0' || text_to_unsigned(rest, UINT64_MAX, &owners[1]));
    if (!sound || owners[0] == 0)
        versioned_fail(reader, "expected one or two visitors' numbers, and then their entry");
}

static void take_entry(struct versioned_reader *reader, struct scores *scores, struct table_id id,
                       uint64_t owners[MAX_PLAYERS])
{
    const struct score_table *table = scores_table(scores, id);
    struct score_entry entry;
    const bool named = strcmp(reader->line.name, "entry") == 0;
    const char *fault =
        named ? score_line_parse(&entry, reader->line.value, reader->version > 1) : "expected entry";
    memcpy(entry.owners, owners, sizeof entry.owners);
    memset(owners, 0, sizeof entry.owners);
    if (fault)
        versioned_fail(reader, "%s", fault);
    else if (table->count == TABLE_SIZE)
        versioned_fail(reader, "a table has more than %d entries", TABLE_SIZE);
    else if (score_table_find(table, entry.run) > 0)
        versioned_fail(reader, "a run has two entries");
    else
        scores_put(scores, id, &entry);
}

static void take_id(struct versioned_reader *reader, struct scores *scores)
{
    if (strcmp(reader->line.name, "id") != 0 ||
        !text_to_unsigned(reader->line.value, UINT64_MAX, &scores->id))
        versioned_fail(reader, "expected id, and a number");
}

bool scores_parse(struct scores *scores, struct bytes bytes, struct problems *problems)
{
    struct versioned_reader reader;
    const struct ini_line *line = &reader.line;
    struct table_id id = {0};
    uint64_t owners[MAX_PLAYERS] = {0};
    bool in_table = false;
    scores->id = OLD_SCORES_ID;
    versioned_open(&reader, bytes, format, scores->path, problems);
    while (versioned_next(&reader)) {
        if (line->kind == LINE_SECTION)
            in_table = table_name_parse(&id, line->section, scores->modes);
        if (line->kind != LINE_PAIR)
            continue;
        if (in_table && strcmp(line->name, "owners") == 0)
            take_owners(&reader, owners);
        else if (in_table)
            take_entry(&reader, scores, id, owners);
        else if (strcmp(line->section, file_section) == 0)
            take_id(&reader, scores);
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
            unknown = strcmp(line->section, file_section) != 0 &&
                      strcmp(line->section, player_section) != 0 &&
                      !table_name_parse(&id, line->section, modes);
        if (!unknown || line->start == line->end)
            continue;
        if (line->kind == LINE_SECTION)
            fputc('\n', out);
        versioned_copy_line(&reader, out);
    }
    return versioned_close(&reader);
}

static void print_entry(const struct score_entry *entry, FILE *out)
{
    if (entry->owners[1] != 0)
        fprintf(out, "owners = %" PRIu64 " %" PRIu64 "\n", entry->owners[0], entry->owners[1]);
    else if (entry->owners[0] != 0)
        fprintf(out, "owners = %" PRIu64 "\n", entry->owners[0]);
    fputs("entry = ", out);
    score_line_print(entry, out);
}

bool scores_format(const struct scores *scores, struct bytes old, FILE *out)
{
    versioned_print_start(format, out);
    fprintf(out, "\n[%s]\nid = %" PRIu64 "\n", file_section, scores->id);
    fprintf(out, "\n[%s]\nlast_name = ", player_section);
    score_line_print_name(&scores->last_name, out);
    fputc('\n', out);
    for (const struct score_table *table = scores->tables; table < scores->tables + scores->count; table++) {
        fprintf(out, "\n[%s]\n", table_name(table->id, scores->modes).text);
        for (size_t i = 0; i < table->count; i++)
            print_entry(&table->entries[i], out);
    }
    const bool copied = old.size == 0 || copy_unknown_sections(old, scores->modes, out);
    fputs(VERSIONED_END, out);
    return copied;
}
