#include "profile/far_copy.h"

#include <dirent.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

struct copy_job {
    struct bytes text;
    const struct paths *paths;
    struct mode_list modes;
};

static bool is_on_a_row(const struct scores *scores, const struct paths *paths, const char *file)
{
    for (const struct score_table *table = scores->tables; table < scores->tables + scores->count; table++) {
        for (size_t i = 0; i < table->count; i++) {
            const struct replay_path path =
                paths_replay(paths, scores->modes.list[table->id.mode]->id, table->entries[i].replay);
            if (path.text[0] != '\0' && strcmp(strrchr(path.text, '/') + 1, file) == 0)
                return true;
        }
    }
    return false;
}

static void prune(const struct copy_job *job)
{
    struct scores *scores = malloc(sizeof *scores);
    DIR *folder = scores ? opendir(job->paths->replays) : NULL;
    if (folder) {
        scores_init(scores, job->paths->scores, job->modes);
        const bool read = scores_load(scores, &(struct problems){.count = 0}) == FILE_READ;
        for (const struct dirent *entry; read && (entry = readdir(folder)) != NULL;) {
            const char *ending = strrchr(entry->d_name, '.');
            if (ending && strcmp(ending, ".replay") == 0 && !is_on_a_row(scores, job->paths, entry->d_name))
                unlinkat(dirfd(folder), entry->d_name, 0);
        }
        closedir(folder);
    }
    free(scores);
}

static bool write_copy(const char *path, void *payload, struct problems *problems)
{
    struct copy_job *job = payload;
    if (!file_replace(path, job->text, problems))
        return false;
    if (strcmp(path, job->paths->scores) == 0)
        prune(job);
    return true;
}

static void queue_copy(struct profile *profile, const char *path, struct bytes text)
{
    struct copy_job *job =
        write_queue_add_text(&profile->writes, write_copy, path, 0, sizeof *job, text, profile->problems);
    if (job)
        *job = (struct copy_job){job->text, &profile->far_paths, profile->modes};
}

void far_copy_keep_tables(struct profile *profile, struct bytes text)
{
    queue_copy(profile, profile->far_paths.scores, text);
}

struct replay_path far_copy_path(const struct profile *profile, const struct run_record *row)
{
    return paths_replay(&profile->far_paths, profile->modes.list[row->table.mode]->id, row->entry.replay);
}

void far_copy_keep_replay(struct profile *profile, const struct run_record *row, struct bytes text)
{
    queue_copy(profile, far_copy_path(profile, row).text, text);
}
