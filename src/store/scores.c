#include "store/scores.h"

#include "store/likeness.h"
#include "store/moderation.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

void scores_init(struct scores *scores, const char *path, struct mode_list modes)
{
    scores->path = path;
    scores->moderation = NULL;
    scores->modes = modes;
    scores->last_name = (struct name){""};
    scores->id = 0;
    scores->count = 0;
}

void scores_open(struct scores *scores, const struct paths *paths, struct mode_list modes)
{
    scores_init(scores, paths->scores, modes);
    scores->moderation = paths->moderation;
}

void scores_copy(struct scores *to, const struct scores *from)
{
    memcpy(to, from, offsetof(struct scores, tables) + from->count * sizeof *from->tables);
}

/* By mode, then day, newest rules first, difficulty and players. */
static int64_t order_of(struct table_id id)
{
    const int64_t day = (int64_t)id.mode * INT32_MAX + id.day;
    const int64_t rules = day * MAX_RULES_VERSIONS + MAX_RULES_VERSIONS - id.rules;
    return (rules * DIFFICULTY_COUNT + id.difficulty) * MAX_PLAYERS + id.players;
}

/* Where a table is, or would go. */
static size_t place_of(const struct scores *scores, struct table_id id)
{
    size_t place = 0;
    while (place < scores->count && order_of(scores->tables[place].id) < order_of(id))
        place++;
    return place;
}

const struct score_table *scores_table(const struct scores *scores, struct table_id id)
{
    static const struct score_table empty;
    const size_t place = place_of(scores, id);
    const bool found = place < scores->count && order_of(scores->tables[place].id) == order_of(id);
    return found ? &scores->tables[place] : &empty;
}

bool scores_reserve_name(const struct scores *scores, const struct name *name, uint64_t but)
{
    for (const struct score_table *table = scores->tables; table < scores->tables + scores->count; table++) {
        for (const struct score_entry *row = table->entries; row < table->entries + table->count; row++) {
            if (row->owners[0] == 0 || entry_is_owned_by(row, but))
                continue;
            for (size_t seat = 0; seat < (size_t)table->id.players; seat++)
                if (!(row->guests >> seat & 1) && names_are_alike(entry_name(row, seat), name))
                    return true;
        }
    }
    return false;
}

/* Dropping the earliest would let tables made under a clock that ran ahead push out the true ones. */
static void drop_furthest_day(struct scores *scores, struct table_id played)
{
    size_t days = 0, furthest = 0;
    int32_t greatest = -1;
    for (size_t i = 0; i < scores->count; i++) {
        const struct table_id id = scores->tables[i].id;
        if (id.mode != played.mode || id.day == 0)
            continue;
        const int32_t distance = magnitude(days_between(id.day, played.day));
        days++;
        if (distance > greatest) {
            greatest = distance;
            furthest = i;
        }
    }
    struct score_table *table = &scores->tables[furthest];
    if (days > DAILY_TABLES)
        memmove(table, table + 1, (--scores->count - furthest) * sizeof *table);
}

void scores_put(struct scores *scores, struct table_id id, const struct score_entry *entry)
{
    const size_t place = place_of(scores, id);
    struct score_table *table = &scores->tables[place];
    if (scores_table(scores, id) != table) {
        memmove(table + 1, table, (scores->count++ - place) * sizeof *table);
        *table = (struct score_table){.id = id};
    }
    score_table_put(table, entry);
    drop_furthest_day(scores, id);
}

void scores_enter(struct scores *scores, struct table_id id, const struct score_entry *entry)
{
    /* Nothing is written that would not read back. */
    struct score_entry clean = *entry;
    clean.name = name_from_text(entry->name.text);
    clean.partner = name_from_text(entry->partner.text);
    if (!date_is_well_formed(clean.date.text))
        clean.date = date_from_day(0);
    clean.unsaved = true;
    scores_put(scores, id, &clean);
    /* The last name is the account's own, and never a stranger's. */
    if (clean.name.text[0] != '\0' && clean.owners[0] == 0 && clean.guests == 0 && !clean.sent)
        scores->last_name = clean.name;
}

static void obey(struct scores *scores, const struct moderation *moderation)
{
    size_t tables = 0;
    moderation_rename(moderation, &scores->last_name);
    for (struct score_table *table = scores->tables; table < scores->tables + scores->count; table++) {
        size_t kept = 0;
        for (struct score_entry *entry = table->entries; entry < table->entries + table->count; entry++) {
            if (moderation_amend(moderation, entry))
                table->entries[kept++] = *entry;
            else if (strcmp(entry->name.text, scores->last_name.text) == 0)
                scores->last_name = (struct name){""};
        }
        table->count = kept;
        if (kept > 0)
            scores->tables[tables++] = *table;
    }
    scores->count = tables;
}

/* Too large for a stack. */
struct reading {
    struct scores fresh;
    struct moderation moderation;
};

/* The entries that are only in memory are laid over the file's. */
static bool reload(struct scores *scores, struct bytes bytes, struct problems *problems)
{
    struct reading *reading = malloc(sizeof *reading);
    if (!reading) {
        problems_add(problems, scores->path, 0, "cannot be read: %s", strerror(errno));
        return false;
    }
    struct scores *fresh = &reading->fresh;
    scores_init(fresh, scores->path, scores->modes);
    fresh->moderation = scores->moderation;
    const bool sound = bytes.size == 0 || scores_parse(fresh, bytes, problems);
    reading->moderation.hash = reading->moderation.count = 0;
    if (scores->moderation)
        moderation_load(&reading->moderation, scores->moderation, problems);
    if (reading->moderation.count > 0) {
        obey(fresh, &reading->moderation);
        obey(scores, &reading->moderation);
    }
    for (const struct score_table *table = scores->tables; table < scores->tables + scores->count; table++) {
        for (size_t i = 0; i < table->count; i++) {
            if (table->entries[i].unsaved) {
                scores_put(fresh, table->id, &table->entries[i]);
                fresh->last_name = scores->last_name.text[0] != '\0' ? scores->last_name : fresh->last_name;
            }
        }
    }
    if (sound)
        scores_copy(scores, fresh);
    free(reading);
    return sound;
}

enum file_result scores_load(struct scores *scores, struct problems *problems)
{
    struct bytes bytes;
    enum file_result result = file_read(scores->path, &bytes, problems);
    if (result != FILE_REFUSED && !reload(scores, bytes, problems))
        result = FILE_REFUSED;
    free(bytes.data);
    return result;
}

static bool write_out(struct scores *scores, struct update *update, bool sound)
{
    const bool printed =
        sound && (scores_format(scores, update->old, update->out) || update_fail(update, strerror(ENOMEM)));
    const bool written = update_end(update, printed ? UPDATE_REPLACE : UPDATE_FAILED);
    for (size_t i = 0; written && i < scores->count * TABLE_SIZE; i++)
        scores->tables[i / TABLE_SIZE].entries[i % TABLE_SIZE].unsaved = false;
    return written;
}

bool scores_record(struct scores *scores, struct table_id id, const struct score_entry *entry,
                   struct problems *problems)
{
    struct update update;
    const bool begun = update_begin(&update, scores->path, problems);
    /* It is entered first, so that it meets the rulings as they are under the lock. */
    scores_enter(scores, id, entry);
    const bool sound = begun && reload(scores, update.old, problems);
    /* A run's number is random, so it serves to make an id. */
    if (scores->id == 0)
        scores->id = (entry->run ^ entry->replay) | (OLD_SCORES_ID + 1);
    return write_out(scores, &update, sound);
}

bool scores_rewrite(struct scores *scores, struct problems *problems)
{
    struct update update;
    const bool sound = update_begin(&update, scores->path, problems) && reload(scores, update.old, problems);
    return sound && scores->id == 0 ? update_end(&update, UPDATE_NEEDLESS)
                                    : write_out(scores, &update, sound);
}
