#include "profile/outbox.h"

#include "base/text.h"
#include "profile/replay_store.h"

#include <dirent.h>
#include <inttypes.h>
#include <string.h>

const char *outbox_objection(const struct play *play)
{
    const struct run_info *info = &play->info;
    if (info->setup.players != 1)
        return "only a solo run can be sent";
    if (info->practice || info->id == 0)
        return "it is practice";
    if (play->progress.aided)
        return "the autopilot played in it";
    if (info->slowed_to != 0)
        return "it was played at a lower speed";
    if (info->setup.resume.level > 0)
        return "it starts at a save point, so its score is not proved";
    if (run_info_knew_its_seed(info))
        return "it repeats the seed of another run";
    return play_standing(play).score <= 0 ? "it has no points" : NULL;
}

static struct replay_path path_of(const struct profile *profile, uint64_t run)
{
    struct replay_path path;
    snprintf(path.text, sizeof path.text, "%s/%" PRIu64 ".replay", profile->far_paths.outbox, run);
    return path;
}

/* One function does both, so that the queue keeps them in order. */
struct outbox_job {
    struct bytes text;
    atomic_bool *grew;
    uint64_t sent_hash; /* to remove it; or 0, to write the text */
};

static bool change_file(const char *path, void *payload, struct problems *problems)
{
    struct outbox_job *job = payload;
    struct update update;
    if (job->sent_hash != 0) {
        const bool read = update_begin(&update, path, problems);
        return update_end(&update, !read                                      ? UPDATE_FAILED
                                   : bytes_hash(update.old) == job->sent_hash ? UPDATE_REMOVE
                                                                              : UPDATE_NEEDLESS);
    }
    if (!file_replace(path, job->text, problems))
        return false;
    atomic_store(job->grew, true);
    return true;
}

void outbox_add(struct profile *profile, const struct play *play, struct bytes replay)
{
    if (profile->far_paths.outbox[0] == '\0' || outbox_objection(play))
        return;
    if (replay.size == 0 || replay.size > PUBLIC_REPLAY_BYTES) {
        problems_add(profile->problems, NULL, 0, "this run cannot be sent: its replay is larger than 1 MiB");
        return;
    }
    struct outbox_job *job =
        write_queue_add_text(&profile->writes, change_file, path_of(profile, play->info.id).text, 0,
                             sizeof *job, replay, profile->problems);
    if (!job)
        return;
    profile->outbox_latest = play->info.id;
    job->grew = &profile->outbox_grew;
}

uint64_t outbox_next(const struct profile *profile, uint64_t after)
{
    DIR *folder = opendir(profile->far_paths.outbox);
    uint64_t next = 0;
    for (const struct dirent *entry; folder && (entry = readdir(folder)) != NULL;) {
        const size_t digits = strcspn(entry->d_name, ".");
        char word[24];
        uint64_t run = 0;
        snprintf(word, sizeof word, "%.*s", (int)digits, entry->d_name);
        if (strcmp(entry->d_name + digits, ".replay") == 0 && text_to_unsigned(word, UINT64_MAX, &run) &&
            run > after && (next == 0 || run < next))
            next = run;
    }
    if (folder)
        closedir(folder);
    return next;
}

struct bytes outbox_read(const struct profile *profile, uint64_t run)
{
    struct bytes text;
    file_read(path_of(profile, run).text, &text, profile->problems);
    return text;
}

void outbox_remove(struct profile *profile, uint64_t run, uint64_t hash)
{
    struct outbox_job *job = write_queue_add(&profile->writes, change_file, path_of(profile, run).text, hash,
                                             sizeof *job, profile->problems);
    if (job)
        job->sent_hash = hash;
}
