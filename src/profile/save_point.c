#include "profile/save_point.h"

struct save_job {
    const char *folder;
    const struct mode *mode;
    struct save save;
    atomic_bool *written; /* NULL: discard it */
};

static bool write_save(void *payload, struct problems *problems)
{
    const struct save_job *job = payload;
    if (!job->written)
        return save_discard(job->save.run, job->folder, job->mode, problems);
    const size_t problems_before = problems->count;
    const bool done = save_write(&job->save, job->folder, job->mode, problems);
    if (done && problems->count == problems_before)
        atomic_store(job->written, true);
    return done;
}

static void add_job(struct profile *profile, const struct save *save, atomic_bool *written)
{
    struct save_job *job =
        write_queue_add(&profile->writes, write_save, save->run, sizeof *job, profile->problems);
    if (job)
        *job = (struct save_job){profile->paths->saves, profile->save_mode, *save, written};
}

void save_point_find(struct profile *profile, const struct mode *mode)
{
    if (mode == profile->save_mode && write_queue_has_work(&profile->writes))
        return;
    profile->save_mode = mode;
    profile->has_save =
        mode && save_load(&profile->save, profile->paths->saves, mode, profile->problems) == FILE_READ;
}

bool save_point_follow(struct profile *profile, const struct play *play)
{
    const struct game *game = &play->run.state.game;
    if (game->checkpoint.level > profile->recording.saved_level && play_keeps(play, KEEP_SAVE)) {
        const struct save save = {game->checkpoint, game->difficulty, play->info.id};
        profile->recording.saved_level = game->checkpoint.level;
        save_point_find(profile, play->info.mode);
        add_job(profile, &save, &profile->save_written);
        if (!profile->has_save || save_gives_way(&profile->save, &save))
            profile->save = save;
        profile->has_save = true;
    }
    return atomic_exchange(&profile->save_written, false);
}

void save_point_discard(struct profile *profile)
{
    if (profile->has_save)
        add_job(profile, &profile->save, NULL);
    profile->has_save = false;
}
