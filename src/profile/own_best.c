#include "profile/own_best.h"

#include "profile/history.h"

static bool is_own(const struct profile *profile, const struct score_entry *entry)
{
    return (!profile_is_public(profile) && !entry->sent) || history_find(&profile->runs, entry->run) ||
           (profile_is_visitor(profile) && entry_is_owned_by(entry, profile->identity.visitor.number));
}

bool own_best_find(const struct profile *profile, struct table_id id, uint64_t other_than,
                   struct run_record *out)
{
    const struct score_table *table = scores_table(&profile->scores, id);
    for (const struct score_entry *entry = table->entries; entry < table->entries + table->count; entry++) {
        if (entry->run != other_than && is_own(profile, entry)) {
            *out = (struct run_record){.table = id, .entry = *entry};
            return true;
        }
    }
    /* One who plays slowly has no row, and nor has a visitor whom ten others beat. */
    const struct runs *runs = &profile->runs;
    *out = (struct run_record){.table = id};
    for (const struct run_record *record = runs->list; record < runs->list + runs->count; record++)
        if (table_ids_are_equal(record->table, id) && record->entry.run != other_than &&
            record->entry.outcome != OUTCOME_CONTINUED && record->entry.outcome != OUTCOME_PLAYING &&
            record->entry.score > out->entry.score)
            *out = *record;
    return out->entry.score > 0;
}
