#include "profile/replay_store.h"

#include "play/replay.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

/* A run as it stood, with its log after it, so that even the printing is left to the write queue. */
struct replay_job {
    const struct paths *paths;
    const struct paths *copy_from; /* or NULL */
    bool in_public;
    struct mode_list modes;
    struct run_record record;
    struct origin origin;
    bool has_play; /* otherwise only the record changes */
    struct play play;
    struct marker log[];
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
        paths_replay(job->paths, job->play.info.mode->id, job->record.entry.replay);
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
    const char *mode_id = job->modes.list[job->record.table.mode]->id;
    const uint64_t replay = job->record.entry.replay;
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
    return !job->has_play && runs_record(job->paths, job->modes, &job->record, job->origin, problems);
}

static void *copy_part(char **room, const void *part, size_t size)
{
    char *copy = *room;
    if (size > 0)
        memcpy(copy, part, size);
    *room += size;
    return copy;
}

void replay_store_publish(struct profile *profile, const struct run_record *record)
{
    if (profile->visitor.number == 0 || record->entry.replay == 0)
        return;
    /* With the same function, it waits for the replay; with a subject of its own, it replaces no such job. */
    struct replay_job *job = write_queue_add(&profile->writes, write_run, record->entry.replay ^ 1,
                                             sizeof *job, profile->problems);
    if (!job)
        return;
    job->paths = profile->arcade_paths;
    job->copy_from = profile->paths;
    job->modes = profile->modes;
    job->record = *record;
    /* It is not the host's to continue. */
    if (record->entry.outcome == OUTCOME_UNFINISHED)
        job->record.entry.outcome = OUTCOME_LEFT;
}

void replay_store_add(struct profile *profile, const struct run_record *record, struct origin origin,
                      const struct play *play)
{
    const struct log log = play ? play->log : (struct log){.ticks = 0};
    const size_t records = log.marker_count * sizeof *log.markers, aims = log.aim_count * sizeof *log.aims,
                 buttons = log.ticks * sizeof *log.buttons;
    /* A change of record alone must not take the place of a replay that is still waiting. */
    const uint64_t subject = play ? record->entry.replay : ~record->entry.replay;
    runs_put(&profile->runs, record, origin);
    if (profile->paths->runs[0] == '\0')
        return;
    struct replay_job *job = write_queue_add(&profile->writes, write_run, subject,
                                             sizeof *job + records + aims + buttons, profile->problems);
    if (!job)
        return;
    job->paths = profile->paths;
    job->in_public = profile->arcade_paths != NULL;
    job->modes = profile->modes;
    job->record = *record;
    job->origin = origin;
    job->has_play = play != NULL;
    if (!play)
        return;
    char *room = (char *)job->log;
    job->play = *play;
    job->play.log.markers = copy_part(&room, log.markers, records);
    job->play.log.aims = copy_part(&room, log.aims, aims);
    job->play.log.buttons = copy_part(&room, log.buttons, buttons);
}
