#include "keep/save_point.h"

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

static void add_job(struct records *records, const struct save *save, atomic_bool *written)
{
    struct save_job *job =
        scribe_add(&records->scribe, write_save, save->run, sizeof *job, records->problems);
    if (job)
        *job = (struct save_job){records->paths->saves, records->save_mode, *save, written};
}

void save_point_find(struct records *records, const struct mode *mode)
{
    if (mode == records->save_mode && scribe_has_work(&records->scribe))
        return;
    records->save_mode = mode;
    records->has_save =
        mode && save_load(&records->save, records->paths->saves, mode, records->problems) == FILE_READ;
}

bool save_point_follow(struct records *records, const struct play *play)
{
    const struct game *game = &play->run.state.game;
    if (game->checkpoint.level > records->sitting.saved_level && play_keeps(play, KEEP_SAVE)) {
        const struct save save = {game->checkpoint, game->difficulty, play->ticket.id};
        records->sitting.saved_level = game->checkpoint.level;
        save_point_find(records, play->ticket.mode);
        add_job(records, &save, &records->save_written);
        if (!records->has_save || save_gives_way(&records->save, &save))
            records->save = save;
        records->has_save = true;
    }
    return atomic_exchange(&records->save_written, false);
}

void save_point_discard(struct records *records)
{
    if (records->has_save)
        add_job(records, &records->save, NULL);
    records->has_save = false;
}
