#include "store/runs.h"

#include "store/score_line.h"
#include "store/versioned.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static const struct format format = {"runs", 1};

static void take_note(struct versioned_reader *reader, struct runs *runs, struct mode_list modes)
{
    struct run_record record;
    const char *fault = score_line_parse(&record.entry, reader->line.value, true);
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
            take_note(&reader, runs, modes);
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
    for (const struct run_record *record = runs->list; record < runs->list + runs->count; record++)
        score_line_print(table_name(record->table, modes).text, &record->entry, out);
    const bool copied = old.size == 0 || copy_unknown_lines(old, modes, out);
    fputs(VERSIONED_END, out);
    return copied;
}

void runs_put(struct runs *runs, const struct run_record *record, struct origin origin)
{
    const struct run_record copy = *record; /* it may be one of the list's own */
    size_t own = 0;
    while (own < runs->count && runs->list[own].entry.replay != copy.entry.replay)
        own++;
    /* One instance may give up what another has finished meanwhile. */
    const struct score_entry *old = own < runs->count ? &runs->list[own].entry : NULL;
    if (old && copy.entry.outcome == OUTCOME_LEFT && old->outcome != OUTCOME_UNFINISHED &&
        (old->outcome != OUTCOME_LEFT || old->ticks_played > copy.entry.ticks_played))
        return;
    own -= own == MAX_RUNS;
    runs->count += own == runs->count;
    memmove(runs->list + 1, runs->list, own * sizeof copy);
    runs->list[0] = copy;
    for (size_t i = 1; origin.replay != 0 && i < runs->count; i++) {
        struct score_entry *entry = &runs->list[i].entry;
        if (entry->replay == origin.replay && entry->outcome == OUTCOME_UNFINISHED &&
            entry->ticks_played <= origin.ticks_played)
            entry->outcome = OUTCOME_CONTINUED;
    }
}

static bool is_in_table(const struct scores *scores, const struct run_record *record)
{
    const struct score_table *table = scores_table(scores, record->table);
    for (size_t i = 0; i < table->count; i++)
        if (table->entries[i].replay == record->entry.replay)
            return true;
    return false;
}

/* Moves a record to the end of those that are kept, which come first. */
static void keep_note(struct runs *runs, size_t index, size_t *kept)
{
    const struct run_record record = runs->list[index];
    runs->list[index] = runs->list[*kept];
    runs->list[(*kept)++] = record;
}

/* These two shorten the list, leaving the records that they drop just past its end. */
static void prune(struct runs *runs, const struct scores *scores)
{
    size_t kept = 0, recent = 0, unfinished = 0;
    for (size_t i = 0; i < runs->count; i++) {
        const struct run_record record = runs->list[i];
        const bool is_recent = record.entry.outcome != OUTCOME_CONTINUED && recent++ < RECENT_RUNS;
        const bool is_open = record.entry.outcome == OUTCOME_UNFINISHED && unfinished++ < UNFINISHED_RUNS;
        if (is_recent || is_open || is_in_table(scores, &record))
            keep_note(runs, i, &kept);
    }
    runs->count = kept;
}

/* The list is pruned already. The newest is always kept. */
static void prune_by_size(struct runs *runs, const struct paths *paths, struct mode_list modes)
{
    bool fits[RECENT_RUNS + UNFINISHED_RUNS] = {false};
    off_t room = VISITORS_REPLAY_BYTES;
    size_t kept = 0;
    for (int32_t pass = 0; pass < 2; pass++) {
        for (size_t i = 0; i < runs->count; i++) {
            const struct run_record *record = &runs->list[i];
            struct stat status = {.st_size = 0};
            if ((i == 0 || record->entry.outcome == OUTCOME_UNFINISHED) != (pass == 0))
                continue;
            stat(paths_replay(paths, modes.list[record->table.mode]->id, record->entry.replay).text, &status);
            fits[i] = i == 0 || status.st_size <= room;
            room -= fits[i] ? status.st_size : 0;
        }
    }
    for (size_t i = 0; i < runs->count; i++)
        if (fits[i])
            keep_note(runs, i, &kept);
    runs->count = kept;
}

bool runs_record(const struct paths *paths, struct mode_list modes, const struct run_record *record,
                 struct origin origin, struct problems *problems)
{
    struct runs *runs = malloc(sizeof *runs);
    struct scores *scores = malloc(sizeof *scores);
    struct update update;
    size_t listed = 0;
    bool sound = update_begin(&update, paths->runs, problems);
    if (sound && (!runs || !scores))
        update_fail(&update, strerror(ENOMEM));
    sound = sound && runs && scores && runs_parse(runs, update.old, paths->runs, modes, problems);
    if (sound) {
        runs_put(runs, record, origin);
        listed = runs->count;
        scores_init(scores, paths->scores, modes);
        if (paths->of_visitor || scores_load(scores, problems) != FILE_REFUSED)
            prune(runs, scores);
        if (paths->of_visitor)
            prune_by_size(runs, paths, modes);
        sound = runs_format(runs, update.old, modes, update.out) || update_fail(&update, strerror(ENOMEM));
    }
    const bool written = update_end(&update, sound ? UPDATE_REPLACE : UPDATE_FAILED);
    for (; sound && written && listed > runs->count; listed--) {
        const struct run_record *dropped = &runs->list[listed - 1];
        unlink(paths_replay(paths, modes.list[dropped->table.mode]->id, dropped->entry.replay).text);
    }
    free(runs);
    free(scores);
    return written;
}
