#include "profile/replay_store.h"

#include "profile/history.h"

#include <errno.h>
#include <string.h>
#include <unistd.h>

uint64_t replay_number(struct bytes text)
{
    return text.size > 0 ? bytes_hash(text) | 1 : 0;
}

static struct replay_path path_in(const struct paths *paths, const struct profile *profile,
                                  const struct run_record *record)
{
    return paths_replay(paths, profile->modes.list[record->table.mode]->id, record->entry.replay);
}

struct replay_job {
    struct bytes text; /* emptied once it is written, so that trying the list again does not rewrite it */
    const struct paths *paths;
    struct mode_list modes;
    enum retention retention;
    struct run_record record;
};

/* The replay goes first, since the list may then delete the one that it replaces. */
static bool write_replay(const char *path, void *payload, struct problems *problems)
{
    struct replay_job *job = payload;
    if (job->text.size > 0 && !file_replace(path, job->text, problems))
        return false;
    job->text.size = 0;
    return history_record(job->paths, job->modes, &job->record, job->retention, problems);
}

static void queue_replay(struct profile *profile, const struct paths *paths, const struct run_record *record,
                         struct bytes text)
{
    if (paths->runs[0] == '\0')
        return;
    /* With the same subject, a job with no text would replace a waiting one that has the replay. */
    const uint64_t subject = text.size > 0 ? 0 : record->entry.run;
    struct replay_job *job =
        write_queue_add_text(&profile->writes, write_replay, path_in(paths, profile, record).text, subject,
                             sizeof *job, text, profile->problems);
    const enum retention retention = paths == profile->common ? RETAIN_RANKED : RETAIN_BY_SIZE;
    if (job)
        *job = (struct replay_job){job->text, paths, profile->modes, retention, *record};
}

void replay_store_add(struct profile *profile, const struct run_record *record, struct bytes text)
{
    history_put(&profile->runs, *record);
    queue_replay(profile, profile->own, record, text);
}

void replay_store_publish(struct profile *profile, struct run_record record, struct bytes text)
{
    /* The account that runs the arcade must not be offered it by Continue. */
    if (record.entry.outcome == OUTCOME_UNFINISHED)
        record.entry.outcome = OUTCOME_LEFT;
    queue_replay(profile, profile->common, &record, text);
}

struct append_job {
    struct bytes text;
    atomic_bool *failed;
};

/* Never tried again, since part of it may have been written. The recording starts a new journal instead. */
static bool append_text(const char *path, void *payload, struct problems *problems)
{
    struct append_job *job = payload;
    if (file_append(path, job->text))
        return true;
    if (errno != ENOENT)
        problems_add(problems, path, 0, "cannot be written: %s", strerror(errno));
    atomic_store(job->failed, true);
    return true;
}

void replay_store_append(struct profile *profile, const struct mode *mode, struct bytes text)
{
    const struct recording *recording = &profile->recording;
    const struct replay_path path = paths_replay(profile->own, mode->id, recording->journal);
    struct append_job *job =
        write_queue_add_text(&profile->writes, append_text, path.text, recording->writer.size, sizeof *job,
                             text, profile->problems);
    if (job)
        job->failed = &profile->journal_failed;
}

struct replay_path replay_store_find(struct profile *profile, const struct run_record *record)
{
    profile_flush(profile);
    const struct replay_path own = path_in(profile->own, profile, record);
    return access(own.text, F_OK) == 0 ? own : path_in(profile->common, profile, record);
}
