#include "profile/save_point.h"

struct save_job {
    const struct mode *mode;
    struct save save;
    atomic_bool *written; /* NULL: discard it */
};

static bool write_save(const char *folder, void *payload, struct problems *problems)
{
    const struct save_job *job = payload;
    if (!job->written)
        return save_discard(job->save.run, folder, job->mode, problems);
    const size_t problems_before = problems->count;
    const bool done = save_write(&job->save, folder, job->mode, problems);
    if (done && problems->count == problems_before)
        atomic_store(job->written, true);
    return done;
}

static void add_job(struct profile *profile, const struct save *save, atomic_bool *written)
{
    struct save_job *job = write_queue_add(&profile->writes, write_save, profile->own->saves, save->run,
                                           sizeof *job, profile->problems);
    if (job)
        *job = (struct save_job){profile->save_mode, *save, written};
}

void save_point_find(struct profile *profile, const struct mode *mode)
{
    if (mode == profile->save_mode && write_queue_has_work(&profile->writes))
        return;
    profile->save_mode = mode;
    profile->has_save = mode && profile_persists(profile) &&
                        save_load(&profile->save, profile->own->saves, mode, profile->problems) == FILE_READ;
}

static bool keeps_saves(const struct profile *profile, const struct play *play)
{
    return play_counts(play) && profile_persists(profile) && mode_has_saves(play->info.mode) &&
           !play->progress.aided;
}

bool save_point_follow(struct profile *profile, const struct play *play)
{
    const struct game *game = &play->run.state.game;
    if (game->checkpoint.level > profile->recording.saved_level && keeps_saves(profile, play)) {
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

void save_point_settle(struct profile *profile, const struct play *play)
{
    save_point_find(profile, play_counts(play) ? play->info.mode : NULL);
    if (play->run.state.game.phase == PHASE_WON && keeps_saves(profile, play) &&
        profile->save.run == play->info.id)
        save_point_discard(profile);
}
