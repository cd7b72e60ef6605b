#include "profile/unfinished.h"

#include "profile/history.h"
#include "profile/recording.h"
#include "profile/replay_store.h"

#include <stdlib.h>

const struct run_record *unfinished_run(const struct profile *profile, size_t mode)
{
    const struct runs *runs = &profile->runs;
    for (const struct run_record *record = runs->list; record < runs->list + runs->count; record++)
        if (history_is_unfinished(record) && record->table.mode == mode && record->table.day == 0)
            return record;
    return NULL;
}

const struct run_record *unfinished_daily(const struct profile *profile, size_t mode)
{
    const struct runs *runs = &profile->runs;
    bool is_latest = true;
    for (const struct run_record *record = runs->list; record < runs->list + runs->count; record++) {
        if (record->table.mode != mode || record->table.day == 0 ||
            record->entry.outcome == OUTCOME_CONTINUED)
            continue;
        if (history_is_unfinished(record) && (is_latest || profile_table_is_open(profile, record->table)))
            return record;
        is_latest = false;
    }
    return NULL;
}

static bool load(struct profile *profile, const struct run_record *record, struct play *play,
                 struct problem *why)
{
    if (!replay_load(play, replay_store_find(profile, record).text, profile->modes, REPLAY_SALVAGE, why))
        return false;
    play->info.id = record->entry.run;
    if (play->info.mode == profile->modes.list[record->table.mode])
        return true;
    problem_append(why, "it belongs to another game");
    return false;
}

bool unfinished_load(struct profile *profile, struct run_record record, struct play *play)
{
    struct problem why = {""};
    if (load(profile, &record, play, &why))
        return true;
    problems_add(profile->problems, replay_store_find(profile, &record).text, 0, "cannot be continued: %s",
                 why.text);
    return false;
}

bool unfinished_load_saved(struct profile *profile, struct play *play)
{
    const struct run_record *record = history_find(&profile->runs, profile->save.run);
    return record && record->entry.outcome == OUTCOME_LOST &&
           load(profile, record, play, &(struct problem){""}) && play->info.mode == profile->save_mode &&
           play->run.state.game.checkpoint.level == profile->save.checkpoint.level;
}

/* Keeps it with this outcome, as far as its replay goes. False if that cannot be read. */
static bool keep_as(struct profile *profile, struct run_record record, enum outcome outcome)
{
    struct play *play = calloc(1, sizeof *play);
    const bool loaded = play && load(profile, &record, play, &(struct problem){""});
    record.entry.outcome = outcome;
    if (loaded)
        recording_keep_loaded(profile, play, record);
    play_destroy(play);
    return loaded;
}

/* The revision stays, so a process that is in fact still playing the run loses nothing but its journal. */
void unfinished_recover(struct profile *profile)
{
    for (size_t i = 0; i < profile->runs.count; i++)
        if (profile->runs.list[i].entry.outcome == OUTCOME_PLAYING)
            keep_as(profile, profile->runs.list[i], OUTCOME_UNFINISHED);
}

void unfinished_give_up(struct profile *profile, struct run_record record)
{
    record.revision++;
    if (keep_as(profile, record, OUTCOME_LEFT))
        return;
    record.entry.outcome = OUTCOME_LEFT;
    replay_store_add(profile, &record, (struct bytes){NULL, 0});
}
