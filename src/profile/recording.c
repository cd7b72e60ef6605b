#include "profile/recording.h"

#include "play/replay.h"
#include "profile/achievements.h"
#include "profile/replay_store.h"

#include <unistd.h>

/* Half of what a crash may cost, which leaves the other half to a slow disk. */
enum { TICKS_BETWEEN_KEEPING = SECONDS(5) };

void recording_begin(struct profile *profile, const struct play *play, uint64_t replay, struct origin origin)
{
    const struct score_table *table = scores_table(&profile->scores, profile_table(profile, &play->info));
    const size_t rival = score_table_find(table, play->info.id) == 1;
    atomic_store(&profile->save_written, false);
    profile->recording =
        (struct recording){.replay = replay,
                           .origin = origin,
                           .kept_at = play->progress.at,
                           .saved_level = play->run.state.game.checkpoint.level,
                           .level = 1,
                           .best_before = rival < table->count ? table->entries[rival].score : 0};
}

/* A visitor may have taken another name since the run began. */
static struct name first_name(const struct profile *profile, const struct name *as_begun)
{
    return profile->visitor.number != 0 ? profile->visitor.name : *as_begun;
}

static bool has_outgrown(const struct profile *profile, const struct play *play)
{
    return profile->arcade_paths && log_bytes(&play->log) > PUBLIC_REPLAY_BYTES;
}

static struct run_record record_of(const struct profile *profile, const struct play *play, bool for_good)
{
    const struct standing standing = play_standing(play);
    const enum outcome outcome =
        standing.phase == PHASE_WON    ? OUTCOME_WON
        : standing.phase == PHASE_LOST ? OUTCOME_LOST
        : for_good || profile->is_guest || profile->recording.shared || play->progress.aided
            ? OUTCOME_LEFT
            : OUTCOME_UNFINISHED;
    return (struct run_record){
        profile_table(profile, &play->info),
        {.name = profile->recording.shared ? play->info.names[0] : first_name(profile, &play->info.names[0]),
         .partner = play->info.names[1],
         .score = standing.score,
         .ticks_played = standing.ticks,
         .date = profile->today,
         .run = play->info.id,
         .level = standing.level,
         .outcome = outcome,
         .replay = profile->recording.replay}};
}

static void keep(struct profile *profile, const struct play *play, const struct run_record *record)
{
    profile->recording.kept_at = play->progress.at;
    profile->recording.kept = true;
    if (has_outgrown(profile, play) && !profile->recording.outgrown)
        problems_add(profile->problems, NULL, 0,
                     "this run is too long to keep: from here on only its score counts");
    profile->recording.outgrown = has_outgrown(profile, play);
    replay_store_add(profile, record, profile->recording.origin, profile->recording.outgrown ? NULL : play);
}

void recording_keep(struct profile *profile, const struct play *play)
{
    if (!play_keeps(play, KEEP_REPLAY) || play->progress.at == profile->recording.kept_at)
        return;
    const struct run_record record = record_of(profile, play, false);
    keep(profile, play, &record);
}

void recording_follow(struct profile *profile, const struct play *play)
{
    const bool at_save_point = play->run.state.game.checkpoint.level > profile->recording.saved_level;
    if (at_save_point || play->progress.at - profile->recording.kept_at >= TICKS_BETWEEN_KEEPING)
        recording_keep(profile, play);
}

int32_t recording_end(struct profile *profile, const struct play *play, bool for_good)
{
    const struct recording *recording = &profile->recording;
    struct run_record record = record_of(profile, play, for_good);
    struct run_record ranked = record;
    /* What is kept already is not written again: another instance may have taken it further since. */
    const bool unchanged =
        record.entry.outcome == OUTCOME_UNFINISHED && play->progress.at == recording->kept_at;
    if (unchanged && !recording->kept)
        ranked.entry.replay = recording->origin.replay;
    if (play->log.overflowed || has_outgrown(profile, play))
        ranked.entry.replay = 0;
    const int32_t rank = play_keeps(play, KEEP_SCORE) ? profile_enter(profile, &ranked) : 0;
    if (!unchanged && play->progress.at > 0 && (rank > 0 || play_keeps(play, KEEP_REPLAY)))
        keep(profile, play, &record);
    if (rank > 0)
        replay_store_publish(profile, &ranked);
    achievements_settle(profile, play);
    return rank;
}

const struct run_record *unfinished_find(const struct profile *profile, size_t mode, int32_t day)
{
    for (const struct run_record *record = profile->runs.list;
         record < profile->runs.list + profile->runs.count; record++)
        if (record->entry.outcome == OUTCOME_UNFINISHED && record->table.mode == mode &&
            (day == 0 || record->table.day == day))
            return record;
    return NULL;
}

bool unfinished_take_up(struct profile *profile, struct run_record record, struct play *play,
                        struct terms terms)
{
    const struct replay_path path = profile_replay_path(profile, &record);
    struct problem why = {""};
    const bool read = replay_load(play, path.text, profile->modes, REPLAY_SALVAGE, &why);
    if (!read || play->info.mode != profile->modes.list[record.table.mode]) {
        problems_add(profile->problems, path.text, 0, "cannot be continued: %s",
                     read ? "it is of another game" : why.text);
        return false;
    }
    play->info.id = record.entry.run;
    play_take_over(play, terms);
    return true;
}

bool fallen_take_up(struct profile *profile, const struct save *save, struct play *play, struct terms terms)
{
    const struct run_record *record = profile->runs.list, *end = record + profile->runs.count;
    while (record < end && (record->entry.run != save->run || record->entry.outcome != OUTCOME_LOST))
        record++;
    if (record == end || !replay_load(play, profile_replay_path(profile, record).text, profile->modes,
                                      REPLAY_WHOLE, &(struct problem){""}))
        return false;
    play->info.id = save->run;
    play_take_over(play, terms);
    return play->info.mode == profile->save_mode &&
           play->run.state.game.checkpoint.level == save->checkpoint.level;
}

void unfinished_give_up(struct profile *profile, struct run_record record)
{
    record.entry.outcome = OUTCOME_LEFT;
    record.entry.name = first_name(profile, &record.entry.name);
    if (profile_enter(profile, &record) > 0)
        replay_store_publish(profile, &record);
    replay_store_add(profile, &record, (struct origin){0}, NULL);
}

struct replay_path profile_replay_path(struct profile *profile, const struct run_record *record)
{
    write_queue_flush(&profile->writes, profile->problems);
    const char *mode_id = profile->modes.list[record->table.mode]->id;
    const struct replay_path own = paths_replay(profile->paths, mode_id, record->entry.replay);
    return profile->arcade_paths && access(own.text, F_OK) != 0
               ? paths_replay(profile->arcade_paths, mode_id, record->entry.replay)
               : own;
}
