#include "keep/sitting.h"

#include "keep/chase.h"
#include "keep/filing.h"
#include "play/replay.h"

#include <unistd.h>

/* Half of what a crash may cost, which leaves the other half to a slow disk. */
enum { TICKS_BETWEEN_KEEPING = SECONDS(5) };

void sitting_begin(struct records *records, const struct play *play, uint64_t replay, struct origin origin)
{
    const struct score_table *table = scores_table(&records->scores, records_table(records, &play->ticket));
    const size_t rival = score_table_find(table, play->ticket.id) == 1;
    atomic_store(&records->save_written, false);
    records->sitting =
        (struct sitting){.replay = replay,
                         .origin = origin,
                         .kept_at = play->progress.at,
                         .saved_level = play->run.state.game.checkpoint.level,
                         .level = 1,
                         .best_before = rival < table->count ? table->entries[rival].score : 0};
}

/* A visitor may have taken another name since the run began. */
static struct name first_name(const struct records *records, const struct name *as_begun)
{
    return records->visitor.number != 0 ? records->visitor.name : *as_begun;
}

static bool has_outgrown(const struct records *records, const struct play *play)
{
    return records->host && log_bytes(&play->log) > PUBLIC_REPLAY_BYTES;
}

static struct run_note note_of(const struct records *records, const struct play *play, bool for_good)
{
    const struct standing standing = play_standing(play);
    const enum outcome outcome =
        standing.phase == PHASE_WON    ? OUTCOME_WON
        : standing.phase == PHASE_LOST ? OUTCOME_LOST
        : for_good || records->shared_host || records->sitting.shared || play->progress.aided
            ? OUTCOME_LEFT
            : OUTCOME_UNFINISHED;
    return (struct run_note){records_table(records, &play->ticket),
                             {.name = records->sitting.shared ? play->ticket.names[0]
                                                              : first_name(records, &play->ticket.names[0]),
                              .partner = play->ticket.names[1],
                              .score = standing.score,
                              .ticks_played = standing.ticks,
                              .date = records->today,
                              .run = play->ticket.id,
                              .level = standing.level,
                              .outcome = outcome,
                              .replay = records->sitting.replay}};
}

static void keep(struct records *records, const struct play *play, const struct run_note *note)
{
    records->sitting.kept_at = play->progress.at;
    records->sitting.kept = true;
    if (has_outgrown(records, play) && !records->sitting.outgrown)
        problems_add(records->problems, NULL, 0,
                     "this run is too long to keep: from here on only its score counts");
    records->sitting.outgrown = has_outgrown(records, play);
    filing_add(records, note, records->sitting.origin, records->sitting.outgrown ? NULL : play);
}

void sitting_keep(struct records *records, const struct play *play)
{
    if (!play_keeps(play, KEEP_REPLAY) || play->progress.at == records->sitting.kept_at)
        return;
    const struct run_note note = note_of(records, play, false);
    keep(records, play, &note);
}

void sitting_follow(struct records *records, const struct play *play)
{
    const bool at_save_point = play->run.state.game.checkpoint.level > records->sitting.saved_level;
    if (at_save_point || play->progress.at - records->sitting.kept_at >= TICKS_BETWEEN_KEEPING)
        sitting_keep(records, play);
}

int32_t sitting_end(struct records *records, const struct play *play, bool for_good)
{
    const struct sitting *sitting = &records->sitting;
    struct run_note note = note_of(records, play, for_good);
    struct run_note ranked = note;
    /* What is kept already is not written again: another instance may have taken it further since. */
    const bool unchanged = note.entry.outcome == OUTCOME_UNFINISHED && play->progress.at == sitting->kept_at;
    if (unchanged && !sitting->kept)
        ranked.entry.replay = sitting->origin.replay;
    if (play->log.overflowed || has_outgrown(records, play))
        ranked.entry.replay = 0;
    const int32_t rank = play_keeps(play, KEEP_SCORE) ? records_enter(records, &ranked) : 0;
    if (!unchanged && play->progress.at > 0 && (rank > 0 || play_keeps(play, KEEP_REPLAY)))
        keep(records, play, &note);
    if (rank > 0)
        filing_publish(records, &ranked);
    chase_settle(records, play);
    return rank;
}

const struct run_note *unfinished_find(const struct records *records, size_t mode, int32_t day)
{
    for (const struct run_note *note = records->runs.list; note < records->runs.list + records->runs.count;
         note++)
        if (note->entry.outcome == OUTCOME_UNFINISHED && note->table.mode == mode &&
            (day == 0 || note->table.day == day))
            return note;
    return NULL;
}

bool unfinished_take_up(struct records *records, struct run_note note, struct play *play, struct terms terms)
{
    const struct replay_path path = records_replay_path(records, &note);
    struct problem why = {""};
    const bool read = replay_load(play, path.text, records->modes, REPLAY_SALVAGE, &why);
    if (!read || play->ticket.mode != records->modes.list[note.table.mode]) {
        problems_add(records->problems, path.text, 0, "cannot be continued: %s",
                     read ? "it is of another game" : why.text);
        return false;
    }
    play->ticket.id = note.entry.run;
    play_take_over(play, terms);
    return true;
}

bool fallen_take_up(struct records *records, const struct save *save, struct play *play, struct terms terms)
{
    const struct run_note *note = records->runs.list, *end = note + records->runs.count;
    while (note < end && (note->entry.run != save->run || note->entry.outcome != OUTCOME_LOST))
        note++;
    if (note == end || !replay_load(play, records_replay_path(records, note).text, records->modes,
                                    REPLAY_WHOLE, &(struct problem){""}))
        return false;
    play->ticket.id = save->run;
    play_take_over(play, terms);
    return play->ticket.mode == records->save_mode &&
           play->run.state.game.checkpoint.level == save->checkpoint.level;
}

void unfinished_give_up(struct records *records, struct run_note note)
{
    note.entry.outcome = OUTCOME_LEFT;
    note.entry.name = first_name(records, &note.entry.name);
    if (records_enter(records, &note) > 0)
        filing_publish(records, &note);
    filing_add(records, &note, (struct origin){0}, NULL);
}

struct replay_path records_replay_path(struct records *records, const struct run_note *note)
{
    scribe_flush(&records->scribe, records->problems);
    const char *mode_id = records->modes.list[note->table.mode]->id;
    const struct replay_path own = paths_replay(records->paths, mode_id, note->entry.replay);
    return records->host && access(own.text, F_OK) != 0
               ? paths_replay(records->host, mode_id, note->entry.replay)
               : own;
}
