#include "store/scores.h"

#include "store/scores_format.h"
#include "store/update.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

static struct score_table *table_at(struct scores *scores, struct table_id id)
{
    return &scores->tables[id.mode][id.difficulty][id.players - 1];
}

void scores_init(struct scores *scores, const char *path, struct mode_list modes)
{
    memset(scores, 0, sizeof *scores);
    scores->path = path;
    scores->modes = modes;
}

static void carry_over_unsaved(struct scores *fresh, const struct scores *scores)
{
    for (struct table_id id = {0}; table_id_next(&id, scores->modes);) {
        const struct score_table *table = scores_table(scores, id);
        for (size_t i = 0; i < table->count; i++) {
            if (table->entries[i].unsaved) {
                score_table_put(table_at(fresh, id), &table->entries[i]);
                fresh->last_name = scores->last_name;
            }
        }
    }
}

/* Also gives the file's bytes, to be freed. */
static enum file_result reload(struct scores *scores, struct bytes *bytes, struct problems *problems)
{
    struct scores fresh;
    scores_init(&fresh, scores->path, scores->modes);
    const enum file_result result = file_read(scores->path, bytes, problems);
    if (result == FILE_REFUSED || (result == FILE_READ && !scores_parse(&fresh, *bytes, problems)))
        return FILE_REFUSED;
    carry_over_unsaved(&fresh, scores);
    *scores = fresh;
    return result;
}

enum file_result scores_load(struct scores *scores, struct problems *problems)
{
    struct bytes bytes;
    const enum file_result result = reload(scores, &bytes, problems);
    free(bytes.data);
    return result;
}

static bool write_tables(struct scores *scores, struct update *update, struct bytes old)
{
    struct bytes bytes;
    const bool written = scores_format(scores, old, &bytes) ? update_replace(update, bytes)
                                                            : update_fail(update, strerror(ENOMEM));
    free(bytes.data);
    for (struct table_id id = {0}; written && table_id_next(&id, scores->modes);)
        for (size_t i = 0; i < TABLE_SIZE; i++)
            table_at(scores, id)->entries[i].unsaved = false;
    return written;
}

bool scores_record(struct scores *scores, struct table_id id, const struct score_entry *entry,
                   struct problems *problems)
{
    /* Nothing is written that would not read back. */
    struct score_entry clean = *entry;
    clean.name = name_from_text(entry->name.text);
    if (!date_is_well_formed(clean.date.text))
        clean.date = date_from_time(time(NULL));
    clean.unsaved = true;

    struct update update;
    struct bytes old = {NULL, 0};
    const bool locked = update_begin(&update, scores->path, problems);
    const bool sound = locked && reload(scores, &old, problems) != FILE_REFUSED;
    score_table_put(table_at(scores, id), &clean);
    if (clean.name.text[0] != '\0')
        scores->last_name = clean.name;
    const bool written = sound && write_tables(scores, &update, old);
    if (locked)
        update_end(&update);
    free(old.data);
    return written;
}
