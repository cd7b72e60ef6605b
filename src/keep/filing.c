#include "keep/filing.h"

#include "play/replay.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

/* A run as it stood, with its log after it, so that even the printing is left to the scribe. */
struct replay_job {
    const struct paths *paths;
    const struct paths *copy_from; /* or NULL */
    bool in_public;
    struct mode_list modes;
    struct run_note note;
    struct origin origin;
    bool has_play; /* otherwise only the note changes */
    struct play play;
    struct note log[];
};

/* Keys that change at every tick make a text far larger than the log. */
static bool write_public_replay(const struct replay_job *job, const char *path, struct problems *problems)
{
    char *text = malloc(PUBLIC_REPLAY_BYTES);
    FILE *out = text ? fmemopen(text, PUBLIC_REPLAY_BYTES, "w") : NULL;
    const bool fits = out && replay_write(&job->play, out, &(struct problem){""}) && fflush(out) == 0 &&
                      !ferror(out) && ftell(out) < PUBLIC_REPLAY_BYTES;
    if (!fits)
        problems_add(problems, path, 0, "cannot be written: %s",
                     out ? "it would be larger than 1 MiB" : strerror(ENOMEM));
    const bool done =
        fits ? file_replace(path, (struct bytes){text, (size_t)ftell(out)}, problems) : out != NULL;
    if (out)
        fclose(out);
    free(text);
    return done;
}

/* A run too long for a replay keeps the last that fitted, and is not tried again. */
static bool write_replay(const struct replay_job *job, struct problems *problems)
{
    const struct replay_path path =
        paths_replay(job->paths, job->play.ticket.mode->id, job->note.entry.replay);
    if (job->in_public)
        return write_public_replay(job, path.text, problems);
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

static bool copy_replay(const struct replay_job *job, struct problems *problems)
{
    const char *mode_id = job->modes.list[job->note.table.mode]->id;
    const uint64_t replay = job->note.entry.replay;
    struct bytes text;
    const bool done =
        file_read(paths_replay(job->copy_from, mode_id, replay).text, &text, problems) != FILE_READ ||
        file_replace(paths_replay(job->paths, mode_id, replay).text, text, problems);
    free(text.data);
    return done;
}

/* The list never names a replay that is yet to be written. */
static bool write_run(void *payload, struct problems *problems)
{
    struct replay_job *job = payload;
    if (job->copy_from && !copy_replay(job, problems))
        return false;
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

void filing_publish(struct records *records, const struct run_note *note)
{
    if (records->visitor.number == 0 || note->entry.replay == 0)
        return;
    /* With the same function, it waits for the replay; with a subject of its own, it replaces no such job. */
    struct replay_job *job =
        scribe_add(&records->scribe, write_run, note->entry.replay ^ 1, sizeof *job, records->problems);
    if (!job)
        return;
    job->paths = records->host;
    job->copy_from = records->paths;
    job->modes = records->modes;
    job->note = *note;
    /* It is not the host's to continue. */
    if (note->entry.outcome == OUTCOME_UNFINISHED)
        job->note.entry.outcome = OUTCOME_LEFT;
}

void filing_add(struct records *records, const struct run_note *note, struct origin origin,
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
    job->in_public = records->host != NULL;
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
