#include "store/runs.h"

#include "store/score_line.h"
#include "store/versioned.h"

#include <stdlib.h>
#include <string.h>

static const struct format format = {"runs", 2};

static void take_record(struct versioned_reader *reader, struct runs *runs, struct mode_list modes)
{
    struct run_record record;
    char *rest = reader->line.value;
    record.revision = (uint32_t)score_line_take_option(&rest, "revision", UINT32_MAX);
    /* Version 1 does not say which replays are on a row, so any of them may be. */
    record.ranked_in =
        reader->version == 1 ? OLD_SCORES_ID : score_line_take_option(&rest, "ranked_in", UINT64_MAX);
    const char *fault = score_line_parse(&record.entry, rest, true);
    if (strcmp(reader->line.section, format.name) != 0)
        versioned_fail(reader, "expected [%s]", format.name);
    else if (fault)
        versioned_fail(reader, "%s", fault);
    else if (runs->count == MAX_RUNS)
        versioned_fail(reader, "it has more than %d runs", MAX_RUNS);
    else if (table_name_parse(&record.table, reader->line.name, modes))
        runs->list[runs->count++] = record;
}

bool runs_parse(struct runs *runs, struct bytes bytes, const char *path, struct mode_list modes,
                struct problems *problems)
{
    struct versioned_reader reader;
    runs->count = 0;
    if (bytes.size == 0)
        return true;
    versioned_open(&reader, bytes, format, path, problems);
    while (versioned_next(&reader))
        if (reader.line.kind == LINE_PAIR)
            take_record(&reader, runs, modes);
    if (reader.failed)
        runs->count = 0;
    return versioned_close(&reader);
}

bool runs_load(struct runs *runs, const char *path, struct mode_list modes, struct problems *problems)
{
    struct bytes bytes;
    const enum file_result result = file_read(path, &bytes, problems);
    const bool sound = runs_parse(runs, bytes, path, modes, problems) && result != FILE_REFUSED;
    free(bytes.data);
    return sound;
}

static bool copy_unknown_lines(struct bytes old, struct mode_list modes, FILE *out)
{
    struct problems none = {.count = 0};
    struct versioned_reader reader;
    versioned_open(&reader, old, format, NULL, &none);
    while (versioned_next(&reader))
        if (reader.line.kind == LINE_PAIR &&
            !table_name_parse(&(struct table_id){0}, reader.line.name, modes))
            versioned_copy_line(&reader, out);
    return versioned_close(&reader);
}

bool runs_format(const struct runs *runs, struct bytes old, struct mode_list modes, FILE *out)
{
    versioned_print_start(format, out);
    fprintf(out, "\n[%s]\n", format.name);
    for (const struct run_record *record = runs->list; record < runs->list + runs->count; record++) {
        fprintf(out, "%s = ", table_name(record->table, modes).text);
        score_line_print_option("revision", record->revision, out);
        score_line_print_option("ranked_in", record->ranked_in, out);
        score_line_print(&record->entry, out);
    }
    const bool copied = old.size == 0 || copy_unknown_lines(old, modes, out);
    fputs(VERSIONED_END, out);
    return copied;
}
