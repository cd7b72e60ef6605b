#include "keep/sitting.h"

#include "keep/chase.h"
#include "play/replay.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

/* Half of what a crash may cost, which leaves the other half to a slow disk. */
enum { TICKS_BETWEEN_KEEPING = SECONDS(5) };

/* A run as it stood, with its log after it, so that even the printing is left to the scribe. */
struct replay_job {
    const struct paths *paths;
    struct mode_list modes;
    struct run_note note;
    struct origin origin;
    bool has_play; /* otherwise only the note changes */
    struct play play;
    struct note log[];
};

/* A run too long for a replay keeps the last that fitted, and is not tried again. */
static bool write_replay(const struct replay_job *job, struct problems *problems)
{
    const struct replay_path path =
        paths_replay(job->paths, job->play.ticket.mode->id, job->note.entry.replay);
    struct problem why = {""};
    struct bytes text = {NULL, 0};
    FILE *out = open_memstream(&text.data, &text.size);
    const bool fits = !out || replay_write(&job->play, out, &why);
    const bool printed = out && fclose(out) == 0;
    if (!fits || !printed)
        problems_add(problems, path.text, 0, "cannot be written: %s", fits ? strerror(ENOMEM) : why.text);
    const bool done = !fits || (printed && file_replace(path.text, text, problems));
    free(text.data);
    return done;
}

/* The list never names a replay that is yet to be written. */
static bool write_run(void *payload, struct problems *problems)
{
    struct replay_job *job = payload;
    job->has_play = job->has_play && !write_replay(job, problems);
    return !job->has_play && runs_record(job->paths, job->modes, &job->note, job->origin, problems);
}

static void *copy_part(char **room, const void *part, size_t size)
{
    char *copy = *room;
    if (size > 0)
        memcpy(copy, part, size);
    *room += size;
    return copy;
}

static void add_job(struct records *records, const struct run_note *note, struct origin origin,
                    const struct play *play)
{
    const struct log log = play ? play->log : (struct log){.ticks = 0};
    const size_t notes = log.note_count * sizeof *log.notes, aims = log.aim_count * sizeof *log.aims,
                 buttons = log.ticks * sizeof *log.buttons;
    /* A change of note alone must not take the place of a replay that is still waiting. */
    const uint64_t subject = play ? note->entry.replay : ~note->entry.replay;
    runs_put(&records->runs, note, origin);
    if (records->paths->runs[0] == '\0')
        return;
    struct replay_job *job = scribe_add(&records->scribe, write_run, subject,
                                        sizeof *job + notes + aims + buttons, records->problems);
    if (!job)
        return;
    job->paths = records->paths;
    job->modes = records->modes;
    job->note = *note;
    job->origin = origin;
    job->has_play = play != NULL;
    if (!play)
        return;
    char *room = (char *)job->log;
    job->play = *play;
    job->play.log.notes = copy_part(&room, log.notes, notes);
    job->play.log.aims = copy_part(&room, log.aims, aims);
    job->play.log.buttons = copy_part(&room, log.buttons, buttons);
}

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
                             {.name = play->ticket.names[0],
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
    add_job(records, note, records->sitting.origin, play);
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
    if (play->log.overflowed)
        ranked.entry.replay = 0;
    const int32_t rank = play_keeps(play, KEEP_SCORE) ? records_enter(records, &ranked) : 0;
    if (!unchanged && play->progress.at > 0 && (rank > 0 || play_keeps(play, KEEP_REPLAY)))
        keep(records, play, &note);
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
    records_enter(records, &note);
    add_job(records, &note, (struct origin){0}, NULL);
}

struct replay_path records_replay_path(struct records *records, const struct run_note *note)
{
    scribe_flush(&records->scribe, records->problems);
    return paths_replay(records->paths, records->modes.list[note->table.mode]->id, note->entry.replay);
}
